package dev.glyphweft.world;

import dev.glyphweft.format.Spelling;
import dev.glyphweft.log.Log;
import dev.glyphweft.math.Box;
import dev.glyphweft.math.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Runs the behaviours of the objects in an area. Which chunks are loaded has no bearing on it. */
final class Behaviours {
  /** A box that stops flush against a collider still touches it. */
  private static final double TOUCH_MARGIN = 1;

  private static final class Running {
    WorldObject object;
    final List<Behaviour> behaviours = new ArrayList<>();
    final List<Object> touchers = new ArrayList<>();
    long seen;

    Running(WorldObject object) {
      this.object = object;
    }
  }

  private final WorldMap map;
  private final Map<String, Supplier<? extends Behaviour>> makers = new TreeMap<>();
  private final Set<String> unknown = new HashSet<>();
  private final Map<ObjectId, Running> byId = new HashMap<>();
  private final List<Running> running = new ArrayList<>();
  private final List<WorldObject> nearby = new ArrayList<>();
  private long updates;

  Behaviours(WorldMap map) {
    this.map = map;
  }

  void register(String name, Supplier<? extends Behaviour> maker) {
    makers.put(name, maker);
  }

  void update(double dt, Box area) {
    updates++;
    map.objectsIn(area, nearby);
    long version = map.version();
    for (int i = 0; i < nearby.size(); i++) {
      WorldObject object = nearby.get(i);
      if (!object.traits().behaviours().isEmpty() && isPresent(object, version)) {
        Running one = byId.get(object.id());
        one = one == null ? start(object) : one;
        one.seen = updates;
        one.object = object;
        for (int b = 0; b < one.behaviours.size() && isPresent(object, version); b++) {
          one.behaviours.get(b).update(object, dt);
        }
      }
    }
    for (int i = running.size() - 1; i >= 0; i--) {
      if (i < running.size() && running.get(i).seen != updates) {
        stop(running.remove(i));
      }
    }
  }

  void touch(Box box, Object toucher) {
    for (int i = 0; i < running.size(); i++) {
      Running one = running.get(i);
      if (!meets(one.object, box)) {
        one.touchers.remove(toucher);
      } else if (!one.touchers.contains(toucher)) {
        one.touchers.add(toucher);
        for (int b = 0; b < one.behaviours.size() && isPresent(one.object, -1); b++) {
          one.behaviours.get(b).touched(one.object, toucher);
        }
      }
    }
  }

  void stopAll() {
    while (!running.isEmpty()) {
      stop(running.removeLast());
    }
  }

  private boolean isPresent(WorldObject object, long seenAtVersion) {
    return map.version() == seenAtVersion || map.chunks.find(object.id()) != null;
  }

  private boolean meets(WorldObject object, Box box) {
    Box reach = object.collider();
    if (reach == null) {
      // Half a tile each way across, and from the tile that it stands at the foot of.
      Size tile = map.tileSize();
      reach =
          new Box(-tile.width() / 2.0, -tile.height() * 0.75, tile.width(), tile.height())
              .at(object.position());
    }
    return reach.grown(TOUCH_MARGIN).overlaps(box);
  }

  private Running start(WorldObject object) {
    Running one = new Running(object);
    for (String name : object.traits().behaviours()) {
      Supplier<? extends Behaviour> maker = makers.get(name);
      if (maker != null) {
        one.behaviours.add(maker.get());
      } else if (unknown.add(name)) {
        Log.error(
            "world",
            map.definition().path()
                + ": the behaviour "
                + Spelling.quote(name)
                + " is not registered. Call map.behaviour(name, maker) before the first update."
                + Spelling.suggest(name, makers.keySet()));
      }
    }
    byId.put(object.id(), one);
    running.add(one);
    one.behaviours.forEach(behaviour -> behaviour.start(object));
    return one;
  }

  private void stop(Running one) {
    byId.remove(one.object.id());
    one.behaviours.forEach(behaviour -> behaviour.stop(one.object));
  }
}
