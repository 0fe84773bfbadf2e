package dev.glyphweft.content;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.input.ActionFile;
import dev.glyphweft.input.Binding;
import java.util.List;

/** {@code .gwinput} files. */
public final class ActionFormat implements AssetFormat<ActionFile> {
  /** Makes the format, as the asset store does. */
  public ActionFormat() {}

  @Override
  public String kind() {
    return "input actions";
  }

  @Override
  public Class<ActionFile> type() {
    return ActionFile.class;
  }

  @Override
  public List<String> extensions() {
    return List.of("gwinput");
  }

  @Override
  public ActionFile read(AssetFile file) {
    return ActionFile.parse(file.text());
  }

  @Override
  public JsonObject describe(ActionFile file) {
    JsonObject actions = new JsonObject();
    file.actions().forEach((name, action) -> actions.put(name, Binding.write(action.keys())));
    return new JsonObject().put("actions", actions);
  }
}
