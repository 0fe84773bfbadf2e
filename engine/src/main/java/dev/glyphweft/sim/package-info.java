/**
 * A game's rules in fixed ticks: commands, timers and systems over entities whose components lie in
 * packed stores. It draws nothing and starts no threads; use a simulation from one thread.
 */
@NullMarked
package dev.glyphweft.sim;

import org.jspecify.annotations.NullMarked;
