package dev.glyphweft.world;

import dev.glyphweft.math.Point;

/**
 * A hand-made map and where it lies in a world.
 *
 * @param file the path of its file from the top of the assets; empty if it is part of the world's
 * @param map the map
 * @param at the tile under its top left character
 * @param scatter whether the generator may scatter objects on the tiles that it sets
 * @param margin up to how many tiles around those the generator lays only its fill
 */
public record PlacedMap(String file, TileMap map, Point at, boolean scatter, int margin) {}
