package dev.glyphweft.artkit.modelfile;

import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.JsonObject;
import java.util.List;

/** {@code .gwmodel} files, for {@code gw inspect} and {@code gw check}. */
public final class ModelFormat implements AssetFormat<ModelFile> {
  private static final List<String> EXTENSIONS = List.of("gwmodel");

  /** Makes the format, as the asset store does. */
  public ModelFormat() {}

  @Override
  public String kind() {
    return "art kit model";
  }

  @Override
  public Class<ModelFile> type() {
    return ModelFile.class;
  }

  @Override
  public List<String> extensions() {
    return EXTENSIONS;
  }

  @Override
  public ModelFile read(AssetFile file) {
    return ModelFile.parse(file.text());
  }

  @Override
  public JsonObject describe(ModelFile model) {
    return new JsonObject()
        .put("builds", model.isCharacter() ? "animation set" : "glyph art")
        .put("pictures", model.items("model").stream().mapToInt(KitItem::pictures).sum())
        .put("materials", List.copyOf(model.materialNames()));
  }

  /** A model read as art, so that {@code gw render} draws it. Exported games do not have it. */
  public static final class AsArt implements AssetFormat<GlyphArt> {
    /** Makes the format, as the asset store does. */
    public AsArt() {}

    @Override
    public String kind() {
      return "art kit model as art";
    }

    @Override
    public Class<GlyphArt> type() {
      return GlyphArt.class;
    }

    @Override
    public List<String> extensions() {
      return EXTENSIONS;
    }

    @Override
    public GlyphArt read(AssetFile file) {
      ModelFile model = ModelFile.parse(file.text());
      return model.preview().fit(model.font(file.store().font()));
    }

    @Override
    public JsonObject describe(GlyphArt art) {
      return new ArtFormat().describe(art);
    }

    @Override
    public boolean isPrimary() {
      return false;
    }
  }
}
