/**
 * Makes, compiles, plays and looks into game projects, for the command line and any other tool. No
 * game needs it to run.
 */
@NullMarked
package dev.glyphweft.tooling;

import org.jspecify.annotations.NullMarked;
