/**
 * Smoke, sparks and the like, floating text and camera shake. All of it is for the eye: nothing
 * here changes how a game goes.
 */
@NullMarked
package dev.glyphweft.particle;

import org.jspecify.annotations.NullMarked;
