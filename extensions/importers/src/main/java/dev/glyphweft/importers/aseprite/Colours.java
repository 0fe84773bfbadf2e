package dev.glyphweft.importers.aseprite;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.Arrays;

/** How a file's bytes stand for colours: as RGBA, as grey and alpha, or through its palette. */
final class Colours {
  private static final int HAS_NAME = 1;

  final int bytesEach;
  private final int clearIndex;
  private final int[] palette = new int[256];
  private boolean hasNewPalette;

  Colours(int bytesEach, int clearIndex) {
    this.bytesEach = bytesEach;
    this.clearIndex = clearIndex;
  }

  void readPalette(Bytes chunk) {
    hasNewPalette = true;
    int first = chunk.skip(4).integer();
    int last = Math.min(chunk.integer(), palette.length - 1);
    chunk.skip(8);
    for (int i = first; i >= 0 && i <= last; i++) {
      int flags = chunk.word();
      palette[i] = Argb.withAlpha(opaque(chunk), chunk.unsignedByte());
      if ((flags & HAS_NAME) != 0) {
        chunk.text();
      }
    }
  }

  /** The old form has no alpha, so it gives way to the new one where a file has both. */
  void readOldPalette(Bytes chunk) {
    for (int packets = hasNewPalette ? 0 : chunk.word(), at = 0; packets > 0; packets--) {
      at += chunk.unsignedByte();
      int count = chunk.unsignedByte();
      for (int i = 0; i < (count == 0 ? 256 : count) && at < palette.length; i++) {
        palette[at++] = opaque(chunk);
      }
    }
  }

  /** Returns the pixels that start at one of them. The background layer has no clear index. */
  Picture picture(byte[] bytes, int first, Size size, boolean background) {
    Picture picture = new Picture(size.width(), size.height());
    Arrays.setAll(picture.pixels(), i -> colour(bytes, (first + i) * bytesEach, background));
    return picture;
  }

  private int colour(byte[] bytes, int at, boolean background) {
    int first = bytes[at] & 0xFF;
    return switch (bytesEach) {
      case 1 -> first == clearIndex && !background ? 0 : palette[first];
      case 2 -> Argb.pack(first, first, first, bytes[at + 1] & 0xFF);
      default -> Argb.pack(first, bytes[at + 1] & 0xFF, bytes[at + 2] & 0xFF, bytes[at + 3] & 0xFF);
    };
  }

  private static int opaque(Bytes chunk) {
    return Argb.pack(chunk.unsignedByte(), chunk.unsignedByte(), chunk.unsignedByte(), 255);
  }
}
