/**
 * Things that change with time: sets of clips in {@code .gwanim} files, the animators that play
 * them, and tweens. Nothing here reads a clock; the game says how much time has passed.
 */
@NullMarked
package dev.glyphweft.anim;

import org.jspecify.annotations.NullMarked;
