package dev.glyphweft.world;

import dev.glyphweft.math.Vector2;

/**
 * A particle effect that an object gives off.
 *
 * @param effect the effect's name
 * @param offset pixels from the object's position, as its art is drawn
 * @param night whether it runs only in the dark
 */
public record ObjectEffect(String effect, Vector2 offset, boolean night) {}
