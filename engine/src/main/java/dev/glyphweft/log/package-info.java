/** The log, which is the engine's only global. Any thread may write to it. */
@NullMarked
package dev.glyphweft.log;

import org.jspecify.annotations.NullMarked;
