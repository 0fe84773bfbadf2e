/**
 * Seeded floor plans whose floor always connects: rooms and corridors, split buildings, caves and
 * mazes. A {@link dev.glyphweft.level.Level} is only floor and wall until it is put into a world.
 */
@NullMarked
package dev.glyphweft.level;

import org.jspecify.annotations.NullMarked;
