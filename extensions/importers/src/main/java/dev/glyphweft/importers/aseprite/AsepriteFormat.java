package dev.glyphweft.importers.aseprite;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.sprite.PictureFormat;

/** Aseprite's own files, as a picture with frames, tags and slices. */
public final class AsepriteFormat extends PictureFormat {
  /** Makes the format, as the asset store does. */
  public AsepriteFormat() {
    super("Aseprite picture", "aseprite", "ase");
  }

  @Override
  protected Flipbook decode(AssetFile file, double scale) {
    return new AsepriteReader(new Bytes(file.path(), file.bytes())).read();
  }
}
