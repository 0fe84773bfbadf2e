package dev.glyphweft.font;

/** Code page 437, as roguelike tools number their glyphs: pictures stand for the control codes. */
public final class Cp437 {
  private static final String CHARACTERS =
      " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
          + " !\"#$%&'()*+,-./0123456789:;<=>?"
          + "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
          + "`abcdefghijklmnopqrstuvwxyz{|}~⌂"
          + "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
          + "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
          + "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
          + "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";

  private Cp437() {}

  /** Returns the character for a code from 0 to 255. The blank codes, 0 and 255, give a space. */
  public static char character(int code) {
    return CHARACTERS.charAt(code);
  }

  /** Returns a character's code, or -1 if the code page lacks it. */
  public static int code(char character) {
    return character == ' ' ? ' ' : CHARACTERS.indexOf(character);
  }
}
