/**
 * How a world is seen: the camera, the seven projections, the drawing of ground, walls, sky and
 * standing things, and the record of what each cell sees. A view never changes the world, and
 * leaves the order of a frame's passes to the stage.
 */
@NullMarked
package dev.glyphweft.view;

import org.jspecify.annotations.NullMarked;
