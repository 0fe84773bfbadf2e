/** Draws SVG files as still pictures. It fetches nothing that a file links to. */
@NullMarked
package dev.glyphweft.importers.svg;

import org.jspecify.annotations.NullMarked;
