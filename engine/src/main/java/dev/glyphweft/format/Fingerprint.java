package dev.glyphweft.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** A short name for everything that went into a built file, to tell when it is out of date. */
public final class Fingerprint {
  // Two checksums make 64 bits, and start in far less time than the JDK's digests do.
  private final CRC32 first = new CRC32();
  private final CRC32C second = new CRC32C();

  /** Makes the fingerprint of nothing. */
  public Fingerprint() {}

  /** Adds bytes. */
  public Fingerprint add(byte[] bytes) {
    first.update(bytes);
    second.update(bytes);
    return this;
  }

  /** Adds text, kept apart from what follows it. */
  public Fingerprint add(String text) {
    return add((text + "\0").getBytes(UTF_8));
  }

  /** Adds a file by its name, size and time, without reading it. */
  public Fingerprint addStamp(Path path) {
    File file = path.toFile();
    return add(file + " " + file.length() + " " + file.lastModified());
  }

  /** Returns sixteen hexadecimal digits. */
  public String hex() {
    return HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue());
  }

  /** Returns the file for this fingerprint in a folder, and deletes those for any others. */
  public Path onlyFile(Path folder, String name, String extension) {
    String current = name + "-" + hex() + extension;
    File[] old =
        folder
            .toFile()
            .listFiles((_, other) ->
                other.matches(Pattern.quote(name) + "-[0-9a-f]{16}" + Pattern.quote(extension))
                    && !other.equals(current));
    Stream.ofNullable(old).flatMap(Stream::of).forEach(File::delete);
    return folder.resolve(current);
  }
}
