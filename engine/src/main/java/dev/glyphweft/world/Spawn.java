package dev.glyphweft.world;

import dev.glyphweft.math.Vector2;

/**
 * A named place where a game starts something. Several may share a name.
 *
 * @param name its name
 * @param position where it is, in world pixels
 */
public record Spawn(String name, Vector2 position) {}
