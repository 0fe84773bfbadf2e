package dev.glyphweft.picture;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.format.BadFileException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** What the JDK's decoder misses in a PNG file: damage, and a clear grey of under eight bits. */
final class PngChunks {
  private static final int SIGNATURE = 8;
  private static final int DEPTH = 24;
  private static final int COLOUR_TYPE = 25;
  private static final int TRANSPARENCY = 0x74524E53;
  private static final int END = 0x49454E44;

  /** The bit of a chunk's type that says a picture can be shown without it. */
  private static final int OPTIONAL = 0x20000000;

  private PngChunks() {}

  /** Checks the chunks, and returns the opaque colour that is meant to be clear, or 0. */
  static int verify(String name, byte[] bytes) {
    int clear = 0;
    ByteBuffer file = ByteBuffer.wrap(bytes);
    for (int at = SIGNATURE; at < bytes.length; ) {
      int length = bytes.length - at < 12 ? -1 : file.getInt(at);
      if (length < 0 || length > bytes.length - at - 12) {
        throw new BadFileException(name, "is damaged: it is cut short");
      }
      int type = file.getInt(at + 4);
      if (type == END) {
        break;
      }
      if (type == TRANSPARENCY && length == 2 && bytes[COLOUR_TYPE] == 0 && bytes[DEPTH] < 8) {
        int level = file.getChar(at + 8) * 255 / ((1 << bytes[DEPTH]) - 1);
        clear = Argb.withAlpha(level * 0x010101, 255);
      }
      CRC32 sum = new CRC32();
      sum.update(bytes, at + 4, length + 4);
      if ((type & OPTIONAL) == 0 && (int) sum.getValue() != file.getInt(at + 8 + length)) {
        throw new BadFileException(
            name, "is damaged: the chunk at byte " + at + " fails its checksum");
      }
      at += length + 12;
    }
    return clear;
  }
}
