/**
 * What every file format shares: text and JSON that remember their lines, problems that name their
 * place, canonical writing and whole-file replacement. It knows no particular format.
 */
@NullMarked
package dev.glyphweft.format;

import org.jspecify.annotations.NullMarked;
