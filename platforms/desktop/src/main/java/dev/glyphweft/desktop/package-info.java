/**
 * A real window, keyboard, mouse and gamepads, through SDL3. It draws nothing itself: the engine's
 * raster gives it rows of pixels.
 */
@NullMarked
package dev.glyphweft.desktop;

import org.jspecify.annotations.NullMarked;
