/**
 * Finds a game's files in layered folders, caches what is read from them and reloads what changes.
 * Formats plug in through {@link dev.glyphweft.asset.AssetFormat}.
 */
@NullMarked
package dev.glyphweft.asset;

import org.jspecify.annotations.NullMarked;
