package dev.glyphweft.artkit.cutout;

import dev.glyphweft.art.ArtFormat;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetFormat;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.picture.Picture;
import java.util.List;

/** Files named {@code rig.json}, for {@code gw inspect} and {@code gw check}. */
public final class RigFormat implements AssetFormat<LayeredRig> {
  private static final List<String> NAMES = List.of("rig.json");

  /** Makes the format, as the asset store does. */
  public RigFormat() {}

  @Override
  public String kind() {
    return "layered rig";
  }

  @Override
  public Class<LayeredRig> type() {
    return LayeredRig.class;
  }

  @Override
  public List<String> extensions() {
    return NAMES;
  }

  @Override
  public LayeredRig read(AssetFile file) {
    return LayeredRig.parse(file.text(), name -> file.sibling(name).read(Picture.class));
  }

  @Override
  public JsonObject describe(LayeredRig rig) {
    return new JsonObject().put("parts", rig.parts().stream().map(RigPart::name).toList());
  }

  /** A rig at rest as art, so that {@code gw render} shows whether its parts meet. */
  public static final class AsArt implements AssetFormat<GlyphArt> {
    /** Makes the format, as the asset store does. */
    public AsArt() {}

    @Override
    public String kind() {
      return "layered rig as art";
    }

    @Override
    public Class<GlyphArt> type() {
      return GlyphArt.class;
    }

    @Override
    public List<String> extensions() {
      return NAMES;
    }

    @Override
    public GlyphArt read(AssetFile file) {
      return GlyphArt.fit(file.read(LayeredRig.class).bindPicture(), file.store().font());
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
