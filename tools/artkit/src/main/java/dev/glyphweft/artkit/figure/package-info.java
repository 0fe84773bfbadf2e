/**
 * People and skeletons: bodies posed through their joints, the cycles that move them, and the cast.
 */
@NullMarked
package dev.glyphweft.artkit.figure;

import org.jspecify.annotations.NullMarked;
