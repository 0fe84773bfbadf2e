package dev.glyphweft.save;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Set;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * A hash of a game's state.
 *
 * @param hex sixteen hexadecimal digits
 * @param bytes how much was hashed
 */
public record StateHash(String hex, long bytes) {
  // Sets and maps may list their contents in another order in each JVM, so they are sorted.
  private static final JsonMapper SORTING =
      Values.MAPPER
          .rebuild()
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .addModule(new SimpleModule().addSerializer(Set.class, new SortedItems()))
          .build();

  static StateHash of(Object state) {
    try {
      byte[] json = SORTING.writeValueAsBytes(state);
      return new StateHash(
          HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(json), 0, 8),
          json.length);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256.", e);
    }
  }

  @SuppressWarnings("rawtypes") // Jackson finds a serializer by the bare class.
  private static final class SortedItems extends ValueSerializer<Set> {
    @Override
    public void serialize(Set items, JsonGenerator out, SerializationContext context) {
      out.writeStartArray();
      ((Set<?>) items)
          .stream().map(SORTING::writeValueAsString).sorted().forEach(out::writeRawValue);
      out.writeEndArray();
    }
  }
}
