package dev.glyphweft.picture;

import dev.glyphweft.format.BadFileException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * Checks a PNG file's chunks, since the JDK's decoder would show a damaged one in wrong colours.
 */
final class PngChecksums {
  private static final int SIGNATURE = 8;
  private static final int END = 0x49454E44;

  /** The bit of a chunk's type that says a picture can be shown without it. */
  private static final int OPTIONAL = 0x20000000;

  private PngChecksums() {}

  static void verify(String name, byte[] bytes) {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    for (int at = SIGNATURE; at < bytes.length; ) {
      int length = bytes.length - at < 12 ? -1 : file.getInt(at);
      if (length < 0 || length > bytes.length - at - 12) {
        throw new BadFileException(name, "is damaged: it is cut short");
      }
      int type = file.getInt(at + 4);
      if (type == END) {
        return;
      }
      CRC32 sum = new CRC32();
      sum.update(bytes, at + 4, length + 4);
      if ((type & OPTIONAL) == 0 && (int) sum.getValue() != file.getInt(at + 8 + length)) {
        throw new BadFileException(
            name, "is damaged: the chunk at byte " + at + " fails its checksum");
      }
      at += length + 12;
    }
  }
}
