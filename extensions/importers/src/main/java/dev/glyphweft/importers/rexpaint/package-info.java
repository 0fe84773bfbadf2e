/** Reads REXPaint's files cell for cell. Nothing is fitted, and nothing is written. */
@NullMarked
package dev.glyphweft.importers.rexpaint;

import org.jspecify.annotations.NullMarked;
