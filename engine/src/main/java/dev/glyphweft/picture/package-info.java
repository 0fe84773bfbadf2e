/** Pictures made of pixels: what the raster produces and the fitter consumes. */
@NullMarked
package dev.glyphweft.picture;

import org.jspecify.annotations.NullMarked;
