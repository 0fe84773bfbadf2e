package dev.glyphweft.font;

import dev.glyphweft.math.Size;

/** The engine's own fonts, and the choice among them. */
final class BuiltInFonts {
  private BuiltInFonts() {}

  /** Returns a font that shows each character's code as a pattern of bits. */
  static Font choose(Size unusedCell) {
    return new Font() {
      @Override
      public boolean has(char character) {
        return true;
      }

      @Override
      public byte[] paint(char character, Size cell) {
        byte[] ink = new byte[cell.width() * cell.height()];
        for (int i = 0; i < ink.length; i++) {
          ink[i] = (byte) -((character >> i % 7) & 1);
        }
        return ink;
      }

      @Override
      public boolean isSmooth() {
        return false;
      }
    };
  }
}
