/**
 * Flat artwork: SVG outlines filled into pixels, pictures turned and layered, and art at 32
 * headings. It does its own sampling, so that the pixels are the same on any machine.
 */
@NullMarked
package dev.glyphweft.artkit.flat;

import org.jspecify.annotations.NullMarked;
