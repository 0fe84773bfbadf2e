package dev.glyphweft.world;

import dev.glyphweft.math.Box;

/** Worlds that the tests share. Their tiles are 24 pixels each way. */
final class Worlds {
  private Worlds() {}

  static WorldDefinition.Builder parts() {
    return WorldDefinition.builder()
        .tile(TileType.named("grass"))
        .tile(TileType.named("wall").withSolid(true))
        .tile(TileType.named("plank").withPlatform(true))
        .objectType(ObjectType.of("oak", "oak.png").withCollider(new Box(-3, -5, 9, 5)))
        .objectType(ObjectType.of("wire", "wire.png").withCollider(new Box(0, -500, 0.25, 1000)))
        .objectType(ObjectType.of("rock", "rock.png").withHeadings(true));
  }

  static WorldDefinition wilds() {
    Generator land =
        Generator.of(5, "grass")
            .withLayer("height", 9, 3)
            .withTerrain("wall", "height", 0, 0.25)
            .withScatter("oak", "grass", 0.1)
            .withScatter("rock", "grass", 0.05);
    return parts().generator(land).build();
  }

  static WorldMap drawn(String rows, int tileX, int tileY) {
    TileMap map =
        TileMap.of(rows)
            .tile('.', "grass")
            .tile('#', "wall")
            .tile('-', "plank")
            .spawn('@', "grass", "hero");
    return new WorldMap(parts().map(map, tileX, tileY).build());
  }

  static Box chunk(int x, int y) {
    return new Box(x * 768.0, y * 768.0, 768, 768);
  }

  static String contents(WorldMap map, int chunkX, int chunkY) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 1024; i++) {
      text.append(map.tile(chunkX * 32 + i % 32, chunkY * 32 + i / 32).name().charAt(0));
    }
    map.objectsIn(chunk(chunkX, chunkY))
        .forEach(object ->
            text.append(object).append(object.id()).append(object.art()).append(object.flipX()));
    return text.toString();
  }
}
