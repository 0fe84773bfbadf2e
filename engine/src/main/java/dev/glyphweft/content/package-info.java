/** The asset store as games use it, with a method for each kind of asset. */
@NullMarked
package dev.glyphweft.content;

import org.jspecify.annotations.NullMarked;
