package dev.glyphweft.math;

/**
 * Whether the Vector API can be used. Code that uses it has a plain twin with the same results.
 *
 * <p>Naming the incubator module on the command line costs 70 ms at start and prints a warning.
 * With {@code --add-exports=java.base/jdk.internal.module=ALL-UNNAMED} it is loaded quietly
 * instead, when it is first wanted. {@code -Dglyphweft.vector=false} keeps to the plain code.
 */
public final class Simd {
  private static final String MODULE = "jdk.incubator.vector";
  private static final boolean AVAILABLE =
      !"false".equals(System.getProperty("glyphweft.vector")) && load();

  private Simd() {}

  /** Returns whether classes that use the Vector API can be loaded. The first call may be slow. */
  public static boolean isAvailable() {
    return AVAILABLE;
  }

  private static boolean load() {
    if (ModuleLayer.boot().findModule(MODULE).isPresent()) {
      return true;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, MODULE);
      return true;
    } catch (ReflectiveOperationException _) {
      return false;
    }
  }
}
