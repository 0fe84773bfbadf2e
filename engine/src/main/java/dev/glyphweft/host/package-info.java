/**
 * Runs a game: its settings, window, input, assets and frames. A game extends {@link
 * dev.glyphweft.host.GlyphHost}.
 */
@NullMarked
package dev.glyphweft.host;

import org.jspecify.annotations.NullMarked;
