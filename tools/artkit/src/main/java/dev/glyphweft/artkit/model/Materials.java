package dev.glyphweft.artkit.model;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** The standard materials. Their shadows lean to violet or teal and their lights to yellow. */
public final class Materials {
  private static final SortedMap<String, Material> ALL = new TreeMap<>();

  /** Broad leaves. */
  public static final Material LEAVES =
      add(
          Material.of("leaves", Ramp.of(0x143C3A, 0x1F6040, 0x358A3C, 0x6AB63E, 0xB4DE5E))
              .with(Textures.mottled(3, 0.55)));

  /** A conifer's needles. */
  public static final Material NEEDLES =
      add(
          Material.of("needles", Ramp.of(0x0E2A36, 0x14484A, 0x1E6A54, 0x3E9460, 0x88C478))
              .with(Textures.grain(2.2, 0.6)));

  /** Blades and stems. */
  public static final Material GRASS =
      add(Material.of("grass", Ramp.of(0x1F5A3C, 0x34803C, 0x5CAA40, 0x96D04E, 0xD0EC7C)));

  /** A tree's bark. */
  public static final Material BARK =
      add(
          Material.of("bark", Ramp.of(0x2E1C26, 0x4E302C, 0x744A32, 0x9A6A40, 0xC0945C))
              .with(Textures.grain(2, 0.9)));

  /** Sawn wood. */
  public static final Material WOOD =
      add(Material.of("wood", Ramp.of(0x48262A, 0x7A462E, 0xAA6C38, 0xD09850, 0xEEC67E)));

  /** Dark beams. */
  public static final Material TIMBER =
      add(Material.of("timber", Ramp.of(0x261620, 0x422628, 0x623A2C, 0x865434, 0xAA7648)));

  /** Grey stone. */
  public static final Material STONE =
      add(Material.of("stone", Ramp.of(0x34344E, 0x585A74, 0x848698, 0xB0AEB2, 0xDCD8CC)));

  /** Limewashed wall. */
  public static final Material PLASTER =
      add(Material.of("plaster", Ramp.of(0x80687A, 0xBCA296, 0xEAD8B4, 0xF8ECCC, 0xFFFAE6)));

  /** Fired bricks. */
  public static final Material BRICK =
      add(
          Material.of("brick", Ramp.of(0x46222E, 0x783834, 0xA8543C, 0xCA784C, 0xE8A872))
              .with(Textures.blocks(12, 8)));

  /** Clay roof tiles. */
  public static final Material SHINGLES =
      add(
          Material.of("shingles", Ramp.of(0x4C1C30, 0x842E36, 0xB44838, 0xD86C44, 0xF29C62))
              .with(Textures.shingles(12, 4)));

  /** Straw and rope. */
  public static final Material STRAW =
      add(Material.of("straw", Ramp.of(0x70442C, 0xAC7836, 0xDCAE48, 0xF2D46E, 0xFFF2AC)));

  /** Dark, forged iron. */
  public static final Material IRON =
      add(
          Material.of("iron", Ramp.of(0x181628, 0x2A2C42, 0x444A62, 0x68748C, 0xA0B0C0))
              .with(Finish.SHINY));

  /** Bright steel. */
  public static final Material STEEL =
      add(
          Material.of("steel", Ramp.of(0x444C74, 0x7A8CB0, 0xB4C6DC, 0xE0ECF4, 0xFFFFFF))
              .with(Finish.SHINY));

  /** Gold and brass. */
  public static final Material GOLD =
      add(
          Material.of("gold", Ramp.of(0x7A3C20, 0xC07A1E, 0xF0B428, 0xFFDE58, 0xFFFAC0))
              .with(Finish.SHINY));

  /** Copper. */
  public static final Material COPPER =
      add(
          Material.of("copper", Ramp.of(0x54222A, 0x94422C, 0xCC6C38, 0xEE9C58, 0xFFD8A0))
              .with(Finish.SHINY));

  /** Leather. */
  public static final Material LEATHER =
      add(Material.of("leather", Ramp.of(0x301A24, 0x542E2A, 0x7E4A2E, 0xA66C3C, 0xCC9858)));

  /** Blue cloth. */
  public static final Material CLOTH =
      add(Material.of("cloth", Ramp.of(0x1E1E5A, 0x263C96, 0x3064CC, 0x5496EC, 0x98CCFA)));

  /** Undyed cloth. */
  public static final Material LINEN =
      add(Material.of("linen", Ramp.of(0x6E6484, 0xB0A4B0, 0xE4DCD0, 0xF8F4E4, 0xFFFFFF)));

  /** Red paint, berries and petals. */
  public static final Material RED =
      add(Material.of("red", Ramp.of(0x561434, 0x981E3A, 0xD4343A, 0xF4644A, 0xFFA47C)));

  /** Skin. */
  public static final Material SKIN =
      add(
          Material.of("skin", Ramp.of(0xA05852, 0xE0967A, 0xFAC8A0, 0xFFDEBC, 0xFFF0DA))
              .with(Finish.SOFT));

  /** Bone. */
  public static final Material BONE =
      add(Material.of("bone", Ramp.of(0x665A70, 0xACA09C, 0xE2DAC0, 0xF8F2DC, 0xFFFFF4)));

  /** Still water. */
  public static final Material WATER =
      add(
          Material.of("water", Ramp.of(0x182C60, 0x22529A, 0x3684C8, 0x64B8E4, 0xC4F0FA))
              .with(Finish.FLAT));

  /** Eyes, holes and lettering. */
  public static final Material INK =
      add(
          Material.of("ink", Ramp.of(0x0E0A16, 0x16101E, 0x201628, 0x32263A, 0x483A50))
              .with(Finish.FLAT));

  /** Lit windows and lamps. */
  public static final Material LAMPLIGHT =
      add(
          Material.of("lamplight", Ramp.of(0xD06A20, 0xF49C30, 0xFFC84C, 0xFFE48A, 0xFFFAD2))
              .with(Finish.GLOWING));

  /** Flames. */
  public static final Material FIRE =
      add(
          Material.of("fire", Ramp.of(0xB42424, 0xE84C1C, 0xFF8A20, 0xFFC83C, 0xFFF6B0))
              .with(Finish.GLOWING));

  /** A cold, magical light. */
  public static final Material MAGIC =
      add(
          Material.of("magic", Ramp.of(0x2448C0, 0x2890EC, 0x48D0F8, 0xA0F4FF, 0xF4FFFF))
              .with(Finish.GLOWING));

  /** Hides what is behind it and draws nothing. */
  public static final Material HOLDOUT =
      add(Material.of("holdout", Ramp.of(0, 0, 0, 0, 0)).with(Finish.HOLDOUT));

  private Materials() {}

  /** Returns every standard material by its name. */
  public static SortedMap<String, Material> all() {
    return Collections.unmodifiableSortedMap(ALL);
  }

  private static Material add(Material material) {
    ALL.put(material.name(), material);
    return material;
  }
}
