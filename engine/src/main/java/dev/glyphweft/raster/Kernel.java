package dev.glyphweft.raster;

import dev.glyphweft.math.Simd;

/** The code that turns cells into pixels. All give the same pixels. */
public enum Kernel {
  /** The plain kernel at first, and the vector one once it has proved faster on another thread. */
  FASTEST,
  /** Loops that any JVM runs well. */
  PLAIN,
  /** The Vector API, which needs {@link Simd#isAvailable} and is very slow until it is compiled. */
  VECTOR
}
