/**
 * The one place that knows the order in which a world's picture is drawn. A game gives a stage its
 * world, its actors and whom to follow, and never asks which view it is in. A stage moves nothing
 * and decides nothing about play.
 */
@NullMarked
package dev.glyphweft.stage;

import org.jspecify.annotations.NullMarked;
