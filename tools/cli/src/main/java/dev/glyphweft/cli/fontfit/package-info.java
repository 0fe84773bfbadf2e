/**
 * Measures how well the 3x4 font fits real pictures, and which shapes would serve best as its edge
 * pieces. A shape is twelve bits, one for each pixel in row order from the lowest.
 */
@NullMarked
package dev.glyphweft.cli.fontfit;

import org.jspecify.annotations.NullMarked;
