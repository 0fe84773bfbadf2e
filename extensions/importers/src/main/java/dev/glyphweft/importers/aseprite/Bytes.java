package dev.glyphweft.importers.aseprite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.glyphweft.format.BadFileException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.InflaterInputStream;

/** A stretch of an Aseprite file, read in order. Reading past its end says that it is damaged. */
final class Bytes {
  final String name;
  private final ByteBuffer buffer;

  Bytes(String name, byte[] bytes) {
    this(name, ByteBuffer.wrap(bytes));
  }

  private Bytes(String name, ByteBuffer buffer) {
    this.name = name;
    this.buffer = buffer.order(ByteOrder.LITTLE_ENDIAN);
  }

  int unsignedByte() {
    return holding(1).get() & 0xFF;
  }

  int word() {
    return holding(2).getChar();
  }

  int signedWord() {
    return holding(2).getShort();
  }

  int integer() {
    return holding(4).getInt();
  }

  String text() {
    return new String(raw(word()), UTF_8);
  }

  Bytes skip(int count) {
    holding(count).position(buffer.position() + count);
    return this;
  }

  /** Returns the next bytes as a stretch of their own, and moves past them. */
  Bytes part(int count) {
    Bytes part = new Bytes(name, holding(count).slice(buffer.position(), count));
    skip(count);
    return part;
  }

  byte[] raw(int count) {
    ByteBuffer source = holding(count);
    byte[] bytes = new byte[count];
    source.get(bytes);
    return bytes;
  }

  /** Unpacks the rest, which must give {@code count} bytes. */
  byte[] unpack(int count) {
    try (InputStream in =
        new InflaterInputStream(new ByteArrayInputStream(raw(buffer.remaining())))) {
      byte[] bytes = in.readNBytes(count);
      // Reaching the end is what checks the checksum.
      if (bytes.length < count || in.read() >= 0) {
        throw damaged("some pixels do not fit the size given for them");
      }
      return bytes;
    } catch (IOException _) {
      throw damaged("some pixels cannot be unpacked");
    }
  }

  BadFileException damaged(String cause) {
    return new BadFileException(name, "is damaged: " + cause);
  }

  private ByteBuffer holding(int count) {
    if (count < 0 || count > buffer.remaining()) {
      throw damaged("it is cut short");
    }
    return buffer;
  }
}
