/**
 * Water and lava that move: frames, flow, shimmer, foam, reflections and floating things, in any
 * view. It changes only the picture. Liquid that runs and fills is in the {@code material} package.
 */
@NullMarked
package dev.glyphweft.liquid;

import org.jspecify.annotations.NullMarked;
