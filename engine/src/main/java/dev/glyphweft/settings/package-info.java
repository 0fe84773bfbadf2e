/**
 * A game's settings: its {@code glyphweft.json}, then the player's {@code settings.json}, then the
 * command line. Nothing here acts on them.
 */
@NullMarked
package dev.glyphweft.settings;

import org.jspecify.annotations.NullMarked;
