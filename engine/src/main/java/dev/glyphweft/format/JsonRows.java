package dev.glyphweft.format;

import java.util.List;

/**
 * A list of text that is written a row to a line however short, because the rows draw a picture.
 */
public record JsonRows(List<String> rows) {}
