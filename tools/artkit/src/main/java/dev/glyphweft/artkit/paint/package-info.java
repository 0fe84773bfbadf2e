/**
 * Art painted pixel by pixel: seamless ground, liquids, walls, joining tiles and backgrounds.
 * Painters give pictures, and leave fitting and files to the kit.
 */
@NullMarked
package dev.glyphweft.artkit.paint;

import org.jspecify.annotations.NullMarked;
