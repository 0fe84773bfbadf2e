/** The {@code gw} command line. It parses and prints; the work is done elsewhere. */
@NullMarked
package dev.glyphweft.cli;

import org.jspecify.annotations.NullMarked;
