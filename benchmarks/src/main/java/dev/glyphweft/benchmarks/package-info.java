/** Each benchmark beside its reference, in one run. Nothing here is part of a game. */
@NullMarked
package dev.glyphweft.benchmarks;

import org.jspecify.annotations.NullMarked;
