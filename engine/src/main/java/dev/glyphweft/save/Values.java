package dev.glyphweft.save;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.NamedType;

/** Turns records and plain objects into JSON and back, strictly. */
public final class Values {
  private static final int DEEPEST = 200;

  static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(DEEPEST)
                          .maxStringLength(SaveCodec.MAX_BYTES)
                          .maxDocumentLength(SaveCodec.MAX_BYTES)
                          .build())
                  .build())
          .annotationIntrospector(new SealedTypes())
          // Fields alone, so that a method such as isEmpty is not taken for one.
          .changeDefaultVisibility(seen ->
              seen.with(JsonAutoDetect.Visibility.NONE)
                  .withFieldVisibility(JsonAutoDetect.Visibility.ANY)
                  .withCreatorVisibility(JsonAutoDetect.Visibility.ANY))
          .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
          .enable(MapperFeature.ALLOW_FINAL_FIELDS_AS_MUTATORS)
          .enable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .build();

  private Values() {}

  /**
   * Returns a value as JSON on one line.
   *
   * @throws IllegalArgumentException if it is not plain data
   */
  public static byte[] write(Object value) {
    return write(value, Object.class);
  }

  /**
   * Does as {@link #write(Object)} does, for a value that will be read as a type which may be
   * sealed.
   */
  public static byte[] write(Object value, Class<?> type) {
    try {
      return (type.isSealed() ? MAPPER.writerFor(type) : MAPPER.writer()).writeValueAsBytes(value);
    } catch (JacksonException e) {
      throw new IllegalArgumentException(explain(e), e);
    }
  }

  /**
   * Reads what {@code write} wrote.
   *
   * @throws IllegalArgumentException naming the field that is unknown, missing or wrong
   */
  public static <T> T read(byte[] json, Class<T> type) {
    try {
      T value = MAPPER.readValue(json, type);
      if (value == null) {
        throw new IllegalArgumentException("it is null");
      }
      return value;
    } catch (JacksonException e) {
      throw new IllegalArgumentException(explain(e), e);
    }
  }

  /** Copies the value that a parser stands on, with every number spelt as it was. */
  static void copy(JsonParser from, JsonGenerator to) {
    int depth = 0;
    do {
      JsonToken token = from.currentToken();
      if (token.isNumeric()) {
        to.writeNumber(from.getString());
      } else {
        to.copyCurrentEvent(from);
      }
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    } while (depth > 0 && from.nextToken() != null);
  }

  private static String explain(JacksonException e) {
    String field =
        e.getPath().stream()
            .map(step ->
                step.getPropertyName() == null
                    ? "[" + step.getIndex() + "]"
                    : "." + step.getPropertyName())
            .collect(Collectors.joining())
            .replaceFirst("^\\.", "");
    String message = e.getOriginalMessage().lines().findFirst().orElse("");
    if (e instanceof UnrecognizedPropertyException) {
      return "the game has no field \"" + field + "\"";
    }
    if (message.startsWith("Missing creator property")) {
      return "the field \"" + field + "\" is missing";
    }
    return field.isEmpty() ? message : "\"" + field + "\": " + message;
  }

  /** Writes a value of a sealed type under its class's name, with no annotation on it. */
  private static final class SealedTypes extends JacksonAnnotationIntrospector {
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    private interface Named {}

    @Override
    public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(
        MapperConfig<?> config, Annotated annotated) {
      return isSealed(annotated)
          ? JsonTypeInfo.Value.from(Named.class.getAnnotation(JsonTypeInfo.class))
          : super.findPolymorphicTypeInfo(config, annotated);
    }

    @Override
    public @Nullable List<NamedType> findSubtypes(MapperConfig<?> config, Annotated annotated) {
      return isSealed(annotated)
          ? Stream.of(annotated.getRawType().getPermittedSubclasses()).map(NamedType::new).toList()
          : super.findSubtypes(config, annotated);
    }

    private static boolean isSealed(Annotated annotated) {
      Class<?> type = annotated.getRawType();
      return annotated instanceof AnnotatedClass
          && type.isSealed()
          && !type.isEnum()
          && !type.getName().startsWith("java.");
    }
  }
}
