/**
 * A run as a file: all that came from outside the game, with hashes of its state along the way. The
 * host writes and plays them.
 */
@NullMarked
package dev.glyphweft.replay;

import org.jspecify.annotations.NullMarked;
