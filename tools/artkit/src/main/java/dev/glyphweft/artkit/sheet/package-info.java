/** Looking at built art: contact sheets, and comparing two builds by their pixels. */
@NullMarked
package dev.glyphweft.artkit.sheet;

import org.jspecify.annotations.NullMarked;
