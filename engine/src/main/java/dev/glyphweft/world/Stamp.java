package dev.glyphweft.world;

import dev.glyphweft.math.Box;
import dev.glyphweft.math.Size;

/** Lays a map over a world that is being played. */
final class Stamp {
  private Stamp() {}

  static void apply(WorldMap world, TileMap map, int left, int top) {
    // Every name is checked first, so that a mistake changes nothing.
    world.chunks.plan.check(map);
    Size tile = world.tileSize();
    Size size = map.size();
    Box area =
        new Box(
            (double) left * tile.width(),
            (double) top * tile.height(),
            (double) size.width() * tile.width(),
            size.height() * (double) tile.height() + 1);
    for (WorldObject object : world.objectsIn(area)) {
      // What stands on a tile's lower edge belongs to that tile.
      TileMap.Mark mark =
          map.markAt(
              world.tileX(object.position().x()) - left,
              world.tileY(object.position().y() - Collision.SLACK) - top);
      if (mark != null && !mark.tile().isEmpty()) {
        object.remove();
      }
    }
    for (int y = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++) {
        TileMap.Mark mark = map.markAt(x, y);
        if (mark != null && !mark.tile().isEmpty()) {
          world.setTile(left + x, top + y, mark.tile());
        }
        if (mark != null && !mark.object().isEmpty()) {
          world.addObject(
              mark.object(), world.chunks.plan.footOf(left + x, top + y).plus(mark.offset()));
        }
      }
    }
  }
}
