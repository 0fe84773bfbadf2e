package dev.glyphweft.platform;

import dev.glyphweft.math.Size;
import dev.glyphweft.settings.Renderer;

/**
 * The window that a game would like.
 *
 * @param title its title
 * @param size its inside, in the pixels of an ordinary display
 * @param exact whether the size is in real pixels, and holds even if the display is smaller
 * @param fullscreen whether it covers the display
 * @param resizable whether the player can drag it to another size
 * @param vsync whether presenting waits for the display
 * @param renderer how pixels reach it; only the first request's counts
 */
public record WindowRequest(
    String title,
    Size size,
    boolean exact,
    boolean fullscreen,
    boolean resizable,
    boolean vsync,
    Renderer renderer) {}
