package dev.glyphweft.importers.aseprite;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** What each layer holds in each frame: pixels, tiles, or a link to an earlier frame. */
final class Cels {
  private static final int RAW = 0;
  private static final int LINKED = 1;
  private static final int PACKED = 2;
  private static final int TILES = 3;
  private static final int HOLDS_ITS_TILES = 2;

  /** One cel. Its pixels are coloured when they are drawn, since frames may change the palette. */
  record Cel(int layer, Point at, int opacity, int lift, Supplier<Picture> pixels) {}

  private record Tileset(Size tile, int count, byte[] bytes) {}

  private final Colours colours;
  private final Map<Integer, Map<Integer, Cel>> byFrame = new HashMap<>();
  private final Map<Integer, Tileset> tilesets = new HashMap<>();
  private long stored;

  Cels(Colours colours) {
    this.colours = colours;
  }

  Collection<Cel> in(int frame) {
    return byLayer(frame).values();
  }

  void read(Bytes chunk, int frame, LayerStack layers) {
    int index = chunk.word();
    if (index >= layers.count()) {
      throw chunk.damaged("frame " + frame + " draws on a layer that is not there");
    }
    LayerStack.Layer layer = layers.get(index);
    Point at = new Point(chunk.signedWord(), chunk.signedWord());
    int opacity = chunk.unsignedByte();
    int type = chunk.word();
    int lift = chunk.signedWord();
    chunk.skip(5);
    Supplier<Picture> pixels =
        switch (type) {
          case RAW, PACKED -> readPixels(chunk, type == PACKED, layer);
          case LINKED -> follow(chunk, index);
          case TILES -> readTiles(chunk, layer);
          default -> throw chunk.damaged("frame " + frame + " has a cel of unknown type " + type);
        };
    byLayer(frame).put(index, new Cel(index, at, opacity, lift, pixels));
  }

  void readTileset(Bytes chunk) {
    int id = chunk.integer();
    int flags = chunk.integer();
    int count = chunk.integer();
    Size tile = new Size(chunk.word(), chunk.word());
    String name = chunk.skip(16).text();
    if ((flags & HOLDS_ITS_TILES) == 0) {
      throw new BadFileException(
          chunk.name, "keeps the tileset " + Spelling.quote(name) + " in another file. Embed it.");
    }
    int pixels = admit(chunk, tile.width(), (long) tile.height() * count);
    chunk.skip((flags & 1) == 0 ? 4 : 12);
    tilesets.put(id, new Tileset(tile, count, chunk.unpack(pixels * colours.bytesEach)));
  }

  private Map<Integer, Cel> byLayer(int frame) {
    return byFrame.computeIfAbsent(frame, _ -> new TreeMap<>());
  }

  private Supplier<Picture> readPixels(Bytes chunk, boolean packed, LayerStack.Layer layer) {
    Size size = new Size(chunk.word(), chunk.word());
    int length = admit(chunk, size.width(), size.height()) * colours.bytesEach;
    byte[] bytes = packed ? chunk.unpack(length) : chunk.raw(length);
    return () -> colours.picture(bytes, 0, size, layer.background());
  }

  private Supplier<Picture> follow(Bytes chunk, int layer) {
    int frame = chunk.word();
    Cel original = byLayer(frame).get(layer);
    if (original == null) {
      throw chunk.damaged("a cel links to frame " + frame + ", which has none");
    }
    return original.pixels();
  }

  private Supplier<Picture> readTiles(Bytes chunk, LayerStack.Layer layer) {
    Tileset set = tilesets.get(layer.tileset());
    int columns = chunk.word();
    int rows = chunk.word();
    if (set == null || chunk.word() != 32) {
      throw chunk.damaged("a tile layer has no tileset, or tiles of other than 32 bits");
    }
    Size tile = set.tile();
    admit(chunk, (long) columns * tile.width(), (long) rows * tile.height());
    int idMask = chunk.integer();
    int flipX = chunk.integer();
    int flipY = chunk.integer();
    int diagonal = chunk.integer();
    byte[] tiles = chunk.skip(10).unpack(4 * columns * rows);
    return () -> {
      Bytes map = new Bytes(chunk.name, tiles);
      Picture whole = new Picture(columns * tile.width(), rows * tile.height());
      for (int i = 0; i < columns * rows; i++) {
        int code = map.integer();
        int id = code & idMask;
        if (id >= 0 && id < set.count()) {
          whole.draw(
              colours
                  .picture(set.bytes(), id * tile.width() * tile.height(), tile, false)
                  .flipped((code & diagonal) != 0, (code & flipX) != 0, (code & flipY) != 0),
              i % columns * tile.width(),
              i / columns * tile.height());
        }
      }
      return whole;
    };
  }

  /** Counts pixels against the limit before any memory is taken for them. */
  private int admit(Bytes chunk, long width, long height) {
    Flipbook.requireSize(chunk.name, width, height, 1);
    stored += width * height;
    if (stored > Picture.MAX_PIXELS) {
      throw new BadFileException(
          chunk.name, "has layers past the limit of " + Picture.MAX_PIXELS + " pixels in all");
    }
    return (int) (width * height);
  }
}
