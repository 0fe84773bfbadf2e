/**
 * Reads Aseprite's own files, and the sheets that it exports. It merges the visible layers, and
 * neither writes these files nor applies their colour profiles.
 */
@NullMarked
package dev.glyphweft.importers.aseprite;

import org.jspecify.annotations.NullMarked;
