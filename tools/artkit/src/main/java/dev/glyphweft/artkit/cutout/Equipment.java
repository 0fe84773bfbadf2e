package dev.glyphweft.artkit.cutout;

import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;

/**
 * Something that a part of a rig holds.
 *
 * @param picture its pixels, at the scale of the bind canvas
 * @param grip the point of the picture that is held
 * @param angle degrees clockwise that it is turned in the hand
 * @param layer where it lies among the parts
 */
public record Equipment(Picture picture, Vector2 grip, double angle, double layer) {}
