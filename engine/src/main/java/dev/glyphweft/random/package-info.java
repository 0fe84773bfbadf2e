/**
 * Randomness that repeats: one seeded generator, and noise that depends on a position alone.
 * Nothing here reads a clock or is fit for cryptography.
 */
@NullMarked
package dev.glyphweft.random;

import org.jspecify.annotations.NullMarked;
