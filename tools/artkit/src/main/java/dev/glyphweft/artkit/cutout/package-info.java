/**
 * Animation from flat drawings, whose parts turn on joints. A rig is painted part by part or cut
 * from one finished drawing, and every frame is made of the drawing's own pixels.
 */
@NullMarked
package dev.glyphweft.artkit.cutout;

import org.jspecify.annotations.NullMarked;
