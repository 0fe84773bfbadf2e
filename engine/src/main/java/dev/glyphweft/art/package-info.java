/** Glyph art: still pictures made of cells, their file format, and drawing them. */
@NullMarked
package dev.glyphweft.art;

import org.jspecify.annotations.NullMarked;
