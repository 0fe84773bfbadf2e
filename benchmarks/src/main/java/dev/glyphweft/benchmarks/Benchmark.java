package dev.glyphweft.benchmarks;

import java.io.IOException;
import java.util.List;

/** One measurement, which checks its own results and throws if they are wrong. */
@FunctionalInterface
interface Benchmark {
  Result run(Trial trial) throws IOException, InterruptedException;

  /**
   * One row of the output.
   *
   * @param millis our median
   * @param reference what we are compared with
   * @param referenceMillis its median
   * @param notes whatever else was measured, each as {@code name=value}
   */
  record Result(double millis, String reference, double referenceMillis, List<String> notes) {}
}
