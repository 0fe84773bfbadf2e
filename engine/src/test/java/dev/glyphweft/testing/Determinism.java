package dev.glyphweft.testing;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds uses of the wall clock, unseeded chance, salted hash order and inexact maths. */
public final class Determinism {
  private static final Pattern BANNED =
      Pattern.compile(
          String.join(
              "|",
              "java\\.lang\\.System\\.(nanoTime|currentTimeMillis)\\(.*",
              "java\\.time\\.\\w+\\.now\\(.*",
              "java\\.util\\.(Random|SplittableRandom)\\.<init>\\(\\)",
              "java\\.util\\.concurrent\\.ThreadLocalRandom\\..*",
              "java\\.util\\.(Set|Map)\\.(of|ofEntries|copyOf)\\(.+\\)",
              "java\\.util\\.Hash(Map|Set)\\.(iterator|forEach|stream|keySet|values|entrySet)\\(.*",
              "java\\.lang\\.Math\\.(random|a?sin|a?cos|a?tan|atan2|sinh|cosh|tanh|exp|expm1|log|log10|log1p|pow|cbrt|hypot)\\(.*"));

  private Determinism() {}

  /** Returns a line for each. */
  public static List<String> breachesIn(Stream<JavaClass> classes) {
    return classes
        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
        .filter(access -> BANNED.matcher(access.getTarget().getFullName()).matches())
        .map(JavaAccess::getDescription)
        .toList();
  }
}
