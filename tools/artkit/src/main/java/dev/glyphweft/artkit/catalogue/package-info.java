/**
 * What the kit can build by name: its models, the starters' catalogues, and the cache that builds a
 * starter's art on first use.
 */
@NullMarked
package dev.glyphweft.artkit.catalogue;

import org.jspecify.annotations.NullMarked;
