/**
 * The courier: a flat character of the kit's own, painted in parts and also cut from one drawing.
 * She is the worked example of rigs.
 */
@NullMarked
package dev.glyphweft.artkit.courier;

import org.jspecify.annotations.NullMarked;
