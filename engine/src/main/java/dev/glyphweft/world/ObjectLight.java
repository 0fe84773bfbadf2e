package dev.glyphweft.world;

import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Vector2;

/**
 * A light that an object carries.
 *
 * @param offset pixels from the object's position, as its art is drawn
 * @param colour its colour
 * @param radius how many pixels it reaches
 * @param intensity its strength, usually 1
 * @param flicker how much it wavers, from 0 to 1
 * @param night whether it comes on only at dusk
 */
public record ObjectLight(
    Vector2 offset, Rgb colour, double radius, double intensity, double flicker, boolean night) {}
