/**
 * Turns layers of cells into pixels, on the CPU, redrawing only the rows that changed. It knows
 * nothing of windows: a platform takes the rows.
 */
@NullMarked
package dev.glyphweft.raster;

import org.jspecify.annotations.NullMarked;
