package dev.glyphweft.tooling;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.asset.AssetFile;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.stage.WorldStage;
import dev.glyphweft.world.PlacedMap;
import dev.glyphweft.world.TileMap;
import dev.glyphweft.world.WorldDefinition;
import dev.glyphweft.world.WorldMap;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Stills of worlds and maps. */
final class WorldPictures {
  private static final Size SCREEN = new Size(1920, 1080);
  private static final int LONGEST_SIDE = 4096;

  private WorldPictures() {}

  /** Draws a screenful round a world's start. */
  static Picture ofWorld(AssetFile file, ViewKind view) {
    WorldMap map = open(file.read(WorldDefinition.class), file.store());
    return draw(map, file.store(), view, map.start(), SCREEN);
  }

  /**
   * Draws a map in the first world of its folder that has it: top-down, as much as fits 4096
   * pixels.
   */
  static Picture ofMap(AssetFile file, ViewKind view) {
    TileMap wanted = file.read(TileMap.class);
    Path folder = requireNonNull(file.store().fullPath(file.path()).toAbsolutePath().getParent());
    String[] worlds =
        folder.toFile().list((_, name) -> AssetPath.extension(name).equals("gwworld"));
    for (String name : Stream.ofNullable(worlds).flatMap(Stream::of).sorted().toList()) {
      WorldDefinition definition = file.sibling(name).read(WorldDefinition.class);
      for (PlacedMap placed : definition.maps()) {
        if (placed.map().equals(wanted)) {
          return draw(open(definition, file.store()), placed, file.store(), view);
        }
      }
    }
    throw new BadFileException(
        file.path(),
        "cannot be drawn, as no .gwworld file beside it uses it. A map's tiles are its world's.");
  }

  private static Picture draw(WorldMap map, PlacedMap placed, AssetStore store, ViewKind view) {
    Size tile = map.tileSize();
    Size tiles = placed.map().size();
    Vector2 middle =
        new Vector2(
            (placed.at().x() + tiles.width() / 2.0) * tile.width(),
            (placed.at().y() + tiles.height() / 2.0) * tile.height());
    Size whole =
        new Size(
            Math.clamp((long) tiles.width() * tile.width(), 1, LONGEST_SIDE),
            Math.clamp((long) tiles.height() * tile.height(), 1, LONGEST_SIDE));
    return draw(map, store, view, middle, view == ViewKind.TOP_DOWN ? whole : SCREEN);
  }

  private static Picture draw(
      WorldMap map, AssetStore store, ViewKind view, Vector2 middle, Size size) {
    try (WorldStage stage = WorldStage.offscreen(view, map, store, size)) {
      stage.lookAt(middle);
      return stage.picture();
    }
  }

  private static WorldMap open(WorldDefinition definition, AssetStore store) {
    return new WorldMap(definition, store.font().cell(), definition.generator().seed());
  }
}
