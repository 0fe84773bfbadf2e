package dev.glyphweft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.format.BadFileException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A peer's C library, called with ints and pointers. */
final class NativeLibrary {
  private final Map<String, MethodHandle> functions = new HashMap<>();
  private final SymbolLookup symbols;
  private final String prefix;

  /** Opens a library whose functions' names all start with {@code prefix}. */
  NativeLibrary(String file, String debianPackage, String prefix) {
    try {
      symbols = SymbolLookup.libraryLookup(file, Arena.global());
    } catch (IllegalArgumentException _) {
      throw new BadFileException(
          file, "is needed for this benchmark. Install Debian's " + debianPackage + ".");
    }
    this.prefix = prefix;
  }

  MemorySegment make(String name, Object... arguments) {
    return (MemorySegment) requireNonNull(invoke(name, ValueLayout.ADDRESS, arguments));
  }

  int number(String name, Object... arguments) {
    return (int) requireNonNull(invoke(name, ValueLayout.JAVA_INT, arguments));
  }

  void call(String name, Object... arguments) {
    invoke(name, null, arguments);
  }

  /** Sets a variable in this process's environment, where C libraries look. */
  static void setVariable(String name, String value) {
    try (Arena arena = Arena.ofConfined()) {
      new NativeLibrary("libc.so.6", "libc6", "")
          .call("setenv", arena.allocateFrom(name), arena.allocateFrom(value), 1);
    }
  }

  private @Nullable Object invoke(String name, @Nullable MemoryLayout result, Object[] arguments) {
    MethodHandle function = functions.computeIfAbsent(name, _ -> link(name, result, arguments));
    try {
      return function.invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new IllegalStateException(prefix + name + " failed", e);
    }
  }

  private MethodHandle link(String name, @Nullable MemoryLayout result, Object[] arguments) {
    MemoryLayout[] layouts =
        Stream.of(arguments)
            .map(argument ->
                argument instanceof Integer ? ValueLayout.JAVA_INT : ValueLayout.ADDRESS)
            .toArray(MemoryLayout[]::new);
    return Linker.nativeLinker()
        .downcallHandle(
            symbols.findOrThrow(prefix + name),
            result == null
                ? FunctionDescriptor.ofVoid(layouts)
                : FunctionDescriptor.of(result, layouts));
  }
}
