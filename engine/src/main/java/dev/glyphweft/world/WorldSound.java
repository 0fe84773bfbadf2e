package dev.glyphweft.world;

import dev.glyphweft.math.Vector2;

/**
 * A looping sound in the world.
 *
 * @param sound the sound's name
 * @param at its world position; on an object type, pixels from the object's
 * @param range how many pixels away it is heard
 * @param volume from 0 to 1
 * @param night whether it plays only in the dark
 */
public record WorldSound(String sound, Vector2 at, double range, double volume, boolean night) {}
