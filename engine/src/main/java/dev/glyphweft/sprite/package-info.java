/**
 * Puts picture files to use. A format only decodes its frames; the same file is then a picture,
 * art, a sheet of art or an animation set, as its {@code .import} settings say.
 */
@NullMarked
package dev.glyphweft.sprite;

import org.jspecify.annotations.NullMarked;
