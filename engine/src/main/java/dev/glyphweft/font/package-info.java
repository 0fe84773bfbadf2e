/** Fonts, and the choice of one for a cell size. It gives each glyph's shape and draws nothing. */
@NullMarked
package dev.glyphweft.font;

import org.jspecify.annotations.NullMarked;
