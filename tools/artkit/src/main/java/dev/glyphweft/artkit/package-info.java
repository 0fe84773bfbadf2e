/**
 * The art kit's core: items that yield asset files, catalogues of them, and the builder. It reads
 * no clock, and gives the same bytes on any machine with any number of threads.
 */
@NullMarked
package dev.glyphweft.artkit;

import org.jspecify.annotations.NullMarked;
