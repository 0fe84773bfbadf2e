package dev.glyphweft.material;

import dev.glyphweft.format.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The materials that a grid can hold. Fire gives off the gas called {@code smoke}, and boiling the
 * one called {@code steam}, if the set has them.
 */
public final class MaterialSet {
  private final List<MaterialDef> all;
  private final Map<String, Integer> ids = new HashMap<>();

  /** Takes materials with different names. A new grid is covered with the first ground. */
  public MaterialSet(List<MaterialDef> materials) {
    all = List.copyOf(materials);
    for (MaterialDef material : all) {
      if (ids.put(material.name(), ids.size()) != null) {
        throw new IllegalArgumentException("Two materials are called " + material.name() + ".");
      }
    }
    if (all.stream().noneMatch(MaterialDef::isSurface)) {
      throw new IllegalArgumentException("A set needs at least one ground or powder.");
    }
    all.stream()
        .flatMap(one -> Stream.of(one.burnsInto(), one.coolsInto(), one.digsInto()))
        .filter(name -> !name.isEmpty())
        .forEach(this::surfaceId);
  }

  /** Returns rock, dirt, sand, ash, grass, wood, water, lava, smoke and steam. */
  public static MaterialSet createDefault() {
    MaterialState ground = MaterialState.GROUND;
    return new MaterialSet(
        List.of(
            MaterialDef.of("rock", ground, 0x2E2A34, 0x46424E, 0x5C5864, 0x7C7882),
            MaterialDef.of("dirt", MaterialState.POWDER, 0x4C3424, 0x6A4A30, 0x84603C, 0xA07C50)
                .moving(0.5, 12),
            MaterialDef.of("sand", MaterialState.POWDER, 0xB8985C, 0xD4B878, 0xE4CC90, 0xF4E4B0)
                .moving(1, 6),
            MaterialDef.of("ash", ground, 0x1C1A1E, 0x302C30, 0x464244, 0x747070).over("dirt"),
            MaterialDef.of("grass", ground, 0x2E6432, 0x44843A, 0x58983E, 0x84B850)
                .burning(3, "ash")
                .over("dirt"),
            MaterialDef.of("wood", ground, 0x52341E, 0x744C28, 0x946636, 0xB4844A)
                .burning(9, "ash")
                .over("dirt"),
            MaterialDef.of(
                "water", MaterialState.LIQUID, 0x22529A, 0x2E70B8, 0x3C8CCC, 0x64B8E4, 0xD4F4FC),
            MaterialDef.of(
                    "lava",
                    MaterialState.LIQUID,
                    0x241820,
                    0x4A2422,
                    0xB02C14,
                    0xF07018,
                    0xFFC040,
                    0xFFF4B0)
                .moving(0.1, 4)
                .cooling(20, "rock"),
            MaterialDef.of("smoke", MaterialState.GAS, 0x34323C, 0x5A5862, 0x8C8A92).lasting(4),
            MaterialDef.of("steam", MaterialState.GAS, 0xB8C8D8, 0xE4ECF4, 0xFFFFFF).lasting(2.5)));
  }

  /** Returns a set with one more material, or with this one in place of its namesake. */
  public MaterialSet with(MaterialDef material) {
    List<MaterialDef> changed = new ArrayList<>(all);
    int id = find(material.name());
    if (id < 0) {
      changed.add(material);
    } else {
      changed.set(id, material);
    }
    return new MaterialSet(changed);
  }

  /** Returns the materials in their order. */
  public List<MaterialDef> all() {
    return all;
  }

  /** Returns the material of a name, and throws if there is none. */
  public MaterialDef get(String name) {
    return all.get(id(name));
  }

  /** Returns a material's place in the set, or -1. */
  int find(String name) {
    return ids.getOrDefault(name, -1);
  }

  int id(String name) {
    int id = find(name);
    if (id < 0) {
      throw new IllegalArgumentException(
          "No material is called "
              + Spelling.quote(name)
              + ". There are "
              + String.join(", ", all.stream().map(MaterialDef::name).toList())
              + ".");
    }
    return id;
  }

  int id(String name, MaterialState state) {
    if (get(name).state() != state) {
      throw new IllegalArgumentException(
          name + " is not a " + state.name().toLowerCase(Locale.ROOT) + ".");
    }
    return id(name);
  }

  int surfaceId(String name) {
    if (!get(name).isSurface()) {
      throw new IllegalArgumentException(name + " is neither a ground nor a powder.");
    }
    return id(name);
  }
}
