/**
 * Liquids, powders, fire and gases on a grid of tiles seen from above, and their place in a world
 * and its picture. Amounts are whole numbers inside, so nothing leaks and every machine agrees. It
 * moves no actors and hurts nobody: a game asks the grid what is where.
 */
@NullMarked
package dev.glyphweft.material;

import org.jspecify.annotations.NullMarked;
