/** What the engine asks of a window and its devices, and the headless twin that has none. */
@NullMarked
package dev.glyphweft.platform;

import org.jspecify.annotations.NullMarked;
