package dev.glyphweft.content;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.input.InputScript;
import java.util.List;

/** {@code .gws} files. */
public final class ScriptFormat implements AssetFormat<InputScript> {
  /** Makes the format, as the asset store does. */
  public ScriptFormat() {}

  @Override
  public String kind() {
    return "input script";
  }

  @Override
  public Class<InputScript> type() {
    return InputScript.class;
  }

  @Override
  public List<String> extensions() {
    return List.of("gws");
  }

  @Override
  public InputScript read(AssetFile file) {
    return InputScript.parse(file.text());
  }

  @Override
  public JsonObject describe(InputScript script) {
    return new JsonObject().put("commands", script.size()).put("expects", script.expectedTexts());
  }
}
