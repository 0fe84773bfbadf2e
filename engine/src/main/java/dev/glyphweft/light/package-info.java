/**
 * Light on a world: the clock and its daylight, point lights, their shadows, and glow. It works on
 * what each cell sees, and so in every view. It decides nothing about play: what a guard can see in
 * the dark is the game's affair.
 */
@NullMarked
package dev.glyphweft.light;

import org.jspecify.annotations.NullMarked;
