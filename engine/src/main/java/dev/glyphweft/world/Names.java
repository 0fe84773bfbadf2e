package dev.glyphweft.world;

import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.stream.Collectors;

/** Named things in order, with the message for a name that is not among them. */
final class Names {
  private final String kind;
  private final SequencedMap<String, Integer> places = new LinkedHashMap<>();

  Names(String kind, Collection<String> names) {
    this.kind = kind;
    for (String name : names) {
      if (places.putIfAbsent(name, places.size()) != null) {
        throw new IllegalArgumentException(
            "The " + kind + " " + Spelling.quote(name) + " is given twice.");
      }
    }
  }

  /** Returns a name's place, or -1. */
  int find(String name) {
    return places.getOrDefault(name, -1);
  }

  int require(String name) {
    int place = find(name);
    if (place < 0) {
      throw new IllegalArgumentException("The world has no " + missing(name));
    }
    return place;
  }

  /** Reads a name that should be among these; an absent one is empty. */
  String read(JsonValue value) {
    String name = value.text("");
    if (value.isText()) {
      check(name, value);
    }
    return name;
  }

  void check(String name, JsonValue where) {
    if (find(name) < 0) {
      where.problem("names an unknown " + missing(name));
    }
  }

  private String missing(String name) {
    String hint = Spelling.suggest(name, places.keySet());
    if (hint.isEmpty() && !places.isEmpty()) {
      hint =
          " It has "
              + places.keySet().stream().limit(20).collect(Collectors.joining(", "))
              + (places.size() > 20 ? " and more." : ".");
    }
    return kind + " " + Spelling.quote(name) + "." + hint;
  }
}
