/**
 * Keyboard, mouse and gamepads, named actions and input scripts. All of it is worked out from one
 * stream of events, so a device, a script and a test are alike to the game. Nothing here touches a
 * device.
 */
@NullMarked
package dev.glyphweft.input;

import org.jspecify.annotations.NullMarked;
