/**
 * Worlds without edges: tile ground and the objects on it, their files, and moving through them. A
 * {@link dev.glyphweft.world.WorldDefinition} says what a world is, and a {@link
 * dev.glyphweft.world.WorldMap} is one being played. Nothing here draws.
 */
@NullMarked
package dev.glyphweft.world;

import org.jspecify.annotations.NullMarked;
