package dev.glyphweft.world;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What game code knows an object by. An object has its type's and its own.
 *
 * @param tags words to find it by
 * @param behaviours the names of its {@link Behaviour}s
 * @param properties text for game code to read
 */
public record Traits(
    List<String> tags, List<String> behaviours, SortedMap<String, String> properties) {
  /** No tags, behaviours or properties. */
  public static final Traits NONE = new Traits(List.of(), List.of(), new TreeMap<>());

  /** Keeps copies. */
  public Traits {
    tags = List.copyOf(tags);
    behaviours = List.copyOf(behaviours);
    properties = Collections.unmodifiableSortedMap(new TreeMap<>(properties));
  }

  /** Returns these with more tags. */
  public Traits tagged(String... more) {
    return new Traits(union(tags, List.of(more)), behaviours, properties);
  }

  /** Returns these with more behaviours. */
  public Traits behaving(String... more) {
    return new Traits(tags, union(behaviours, List.of(more)), properties);
  }

  /** Returns these with a property set. */
  public Traits with(String property, String value) {
    SortedMap<String, String> all = new TreeMap<>(properties);
    all.put(property, value);
    return new Traits(tags, behaviours, all);
  }

  Traits plus(Traits own) {
    if (own.equals(NONE)) {
      return this;
    }
    SortedMap<String, String> all = new TreeMap<>(properties);
    all.putAll(own.properties);
    return new Traits(union(tags, own.tags), union(behaviours, own.behaviours), all);
  }

  private static List<String> union(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
