/**
 * Turns pixels into cells: for each block of pixels, the glyph and two colours that look most like
 * it. It neither scales nor dithers.
 */
@NullMarked
package dev.glyphweft.fit;

import org.jspecify.annotations.NullMarked;
