/**
 * {@code .gwmodel} files, with which a game maker models from shapes, and recolours, resizes or
 * adds to the built-in models, without Java.
 */
@NullMarked
package dev.glyphweft.artkit.modelfile;

import org.jspecify.annotations.NullMarked;
