package dev.glyphweft.world;

import dev.glyphweft.cell.Rgb;

/**
 * Art that repeats left and right behind a world.
 *
 * @param art its path, from the top of the assets
 * @param distance what the camera's movement is divided by: 2 for hills, 8 for far mountains
 * @param y pixels that it is moved down in the side view, and raised off the horizon in the 3D
 *     views
 * @param fill the colour below the art; transparent for none
 */
public record BackgroundLayer(String art, double distance, double y, Rgb fill) {}
