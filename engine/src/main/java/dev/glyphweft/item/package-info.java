/** Things that are carried, in stacks. What an item is and does is the game's to say. */
@NullMarked
package dev.glyphweft.item;

import org.jspecify.annotations.NullMarked;
