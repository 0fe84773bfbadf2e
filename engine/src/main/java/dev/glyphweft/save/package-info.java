/**
 * A game's state as named sections, and the slots that keep it. The same sections give the state
 * hash that replays are checked by.
 */
@NullMarked
package dev.glyphweft.save;

import org.jspecify.annotations.NullMarked;
