/**
 * Colours and grids of cells, with the rules for drawing one cell over another. What a glyph looks
 * like is the font package's business.
 */
@NullMarked
package dev.glyphweft.cell;

import org.jspecify.annotations.NullMarked;
