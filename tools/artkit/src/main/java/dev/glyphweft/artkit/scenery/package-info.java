/**
 * The models that do not move: plants, rocks, buildings, props, machines and item icons. They are
 * in proportion to people about 70 pixels tall, and to tiles of 24.
 */
@NullMarked
package dev.glyphweft.artkit.scenery;

import org.jspecify.annotations.NullMarked;
