/** Points, sizes, rectangles and vectors as immutable values. Nothing here knows about cells. */
@NullMarked
package dev.glyphweft.math;

import org.jspecify.annotations.NullMarked;
