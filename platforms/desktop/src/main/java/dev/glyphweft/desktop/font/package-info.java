/**
 * TrueType and OpenType fonts, drawn by stb. It draws one character to a cell, and does no shaping
 * or kerning.
 */
@NullMarked
package dev.glyphweft.desktop.font;

import org.jspecify.annotations.NullMarked;
