/**
 * Rain, snow, fog, cloud, wind and lightning. A {@code Weather} is the simulation, the same from
 * the same seed; drawing only reads it, and works on what each cell sees, and so in every view.
 */
@NullMarked
package dev.glyphweft.weather;

import org.jspecify.annotations.NullMarked;
