/**
 * The ground as cells: what each world cell shows, worked out once and kept. Every view reads its
 * ground from a {@link dev.glyphweft.ground.WorldRenderer}. Nothing here knows of cameras or
 * objects.
 */
@NullMarked
package dev.glyphweft.ground;

import org.jspecify.annotations.NullMarked;
