package dev.glyphweft.artkit.cutout;

import dev.glyphweft.math.Vector2;

/**
 * A named point that a part carries, which each frame gives as a socket.
 *
 * @param name the socket's name
 * @param part the part that carries it
 * @param at where it is on the bind canvas
 */
public record RigSocket(String name, String part, Vector2 at) {}
