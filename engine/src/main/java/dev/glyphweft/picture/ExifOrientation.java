package dev.glyphweft.picture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Cameras store a photograph as the sensor lay, with a note of how to turn it. This turns it. */
final class ExifOrientation {
  private static final int EXIF_SEGMENT = 0xFFE1;
  private static final int START_OF_PIXELS = 0xFFDA;
  private static final int EXIF = 0x45786966;
  private static final int ORIENTATION = 0x0112;

  private ExifOrientation() {}

  static Picture upright(Picture stored, byte[] jpeg) {
    return switch (find(ByteBuffer.wrap(jpeg))) {
      case 2 -> stored.flipped(false, true, false);
      case 3 -> stored.flipped(false, true, true);
      case 4 -> stored.flipped(false, false, true);
      case 5 -> stored.flipped(true, false, false);
      case 6 -> stored.flipped(true, true, false);
      case 7 -> stored.flipped(true, true, true);
      case 8 -> stored.flipped(true, false, true);
      default -> stored;
    };
  }

  private static int find(ByteBuffer file) {
    try {
      for (int at = 2; file.getChar(at) != START_OF_PIXELS; at += 2 + file.getChar(at + 2)) {
        if (file.getChar(at) == EXIF_SEGMENT && file.getInt(at + 4) == EXIF) {
          return findIn(file.slice(at + 10, file.getChar(at + 2) - 8));
        }
      }
    } catch (IndexOutOfBoundsException _) {
      // A damaged note does not spoil the photograph.
    }
    return 1;
  }

  private static int findIn(ByteBuffer tiff) {
    tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int table = tiff.getInt(4);
    for (int i = 0; i < tiff.getChar(table); i++) {
      int entry = table + 2 + 12 * i;
      if (tiff.getChar(entry) == ORIENTATION) {
        return tiff.getChar(entry + 8);
      }
    }
    return 1;
  }
}
