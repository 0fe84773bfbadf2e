package dev.glyphweft.content;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.settings.ProjectSettings;
import java.util.List;

/** {@code glyphweft.json}, for tools that look into files. */
public final class SettingsFormat implements AssetFormat<ProjectSettings> {
  /** Makes the format, as the asset store does. */
  public SettingsFormat() {}

  @Override
  public String kind() {
    return "project settings";
  }

  @Override
  public Class<ProjectSettings> type() {
    return ProjectSettings.class;
  }

  @Override
  public List<String> extensions() {
    return List.of(ProjectSettings.FILE_NAME);
  }

  @Override
  public ProjectSettings read(AssetFile file) {
    return ProjectSettings.parse(file.text());
  }

  @Override
  public JsonObject describe(ProjectSettings settings) {
    return settings.toJson();
  }
}
