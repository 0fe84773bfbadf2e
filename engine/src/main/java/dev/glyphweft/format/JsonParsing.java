package dev.glyphweft.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Turns JSON as people write it, comments and trailing commas included, into located values. */
final class JsonParsing {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_TOKENS = 2_000_000;

  private static final String LIST_OF_TOKENS =
      ": ((was expecting|expected a valid value) \\(JSON String|was expecting double-quote).*";

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxTokenCount(MAX_TOKENS)
                  .build())
          .build();

  private final JsonParser parser;
  private final Problems problems;

  private JsonParsing(JsonParser parser, Problems problems) {
    this.parser = parser;
    this.problems = problems;
  }

  static JsonValue parse(TextFile file, Problems problems) {
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), file.text())) {
      try {
        if (parser.nextToken() == null) {
          throw new BadFileException(file.name(), 1, "the file is empty. It should start with {.");
        }
        JsonValue root = new JsonParsing(parser, problems).value("");
        if (parser.nextToken() != null) {
          int line = parser.currentTokenLocation().getLineNr();
          throw new BadFileException(file.name(), line, "there is more after the closing }.");
        }
        return root;
      } catch (JacksonException e) {
        TokenStreamLocation at =
            e.getLocation() == null ? parser.currentLocation() : e.getLocation();
        throw new BadFileException(
            List.of(new Problem(file.name(), at.getLineNr(), at.getColumnNr(), explain(e))));
      }
    }
  }

  private static String explain(JacksonException e) {
    if (e instanceof UnexpectedEndOfInputException) {
      return "the file ends too soon. A closing }, ] or quote is missing.";
    }
    // The library's messages end in notes about its own classes, which are no use to a game maker.
    String message =
        e.getOriginalMessage()
            .replaceAll(
                ", from `[^`]*`| \\(code [^)]*\\)| \\((for \\w+ starting|consider|not"
                    + " recognized).*|: enable `.*",
                "");
    if (message.contains("CTRL-CHAR")) {
      return "there is a tab, line break or other control character here. In text, write \\t or"
          + " \\n; in a map's row, use spaces.";
    }
    if (e instanceof StreamConstraintsException) {
      return "past a limit: " + message;
    }
    return "not valid JSON: " + message.replaceFirst(LIST_OF_TOKENS, "") + hint(message);
  }

  private static String hint(String message) {
    if (message.contains("character escape")) {
      return ". Write \\ as \\\\, or / in a path.";
    }
    if (message.contains("expecting double-quote")
        || message.matches("(?s)Unexpected character \\('['‘’“”].*")) {
      return ". Put names and text in straight double quotes.";
    }
    if (message.matches("(?s).*(Non-standard token|numeric value|character \\('\\.').*")) {
      return ". Write a number like 2, -0.5 or 1e6.";
    }
    return message.startsWith("Unrecognized token")
        ? ". Text goes in double quotes, and true and false are in lower case."
        : "";
  }

  private JsonValue value(String name) {
    TokenStreamLocation at = parser.currentTokenLocation();
    Object content =
        switch (parser.currentToken()) {
          case START_OBJECT -> members(name);
          case START_ARRAY -> items(name);
          case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
          case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
          case VALUE_STRING -> parser.getString();
          default -> JsonValue.Nothing.NULL;
        };
    return new JsonValue(problems, name, at.getLineNr(), at.getColumnNr(), content);
  }

  private JsonValue.Members members(String name) {
    SequencedMap<String, JsonValue> members = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      parser.nextToken();
      JsonValue value = value(name.isEmpty() ? key : name + "." + key);
      JsonValue earlier = members.putIfAbsent(key, value);
      if (earlier != null) {
        value.problem("is already given on line " + earlier.line() + ". Keep one of them.");
      }
    }
    return new JsonValue.Members(members);
  }

  private JsonValue.Items items(String name) {
    List<JsonValue> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(name + "[" + items.size() + "]"));
    }
    return new JsonValue.Items(Collections.unmodifiableList(items));
  }
}
