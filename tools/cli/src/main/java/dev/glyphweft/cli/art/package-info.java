/** The {@code gw art} commands. */
@NullMarked
package dev.glyphweft.cli.art;

import org.jspecify.annotations.NullMarked;
