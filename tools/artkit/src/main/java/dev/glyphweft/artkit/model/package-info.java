/**
 * Modelling: shapes, materials and cameras, and the renderer that shades them as pixel art. A
 * model's x runs right, y up and z towards the viewer, in pixels at scale 1; it stands on y = 0 and
 * faces +z. Angles are in degrees.
 */
@NullMarked
package dev.glyphweft.artkit.model;

import org.jspecify.annotations.NullMarked;
