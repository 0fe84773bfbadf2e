package dev.glyphweft.artkit.catalogue;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.artkit.Catalogue;
import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.artkit.KitSized;
import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.scenery.Lights;
import dev.glyphweft.format.Spelling;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The kit's catalogues, and the selectors that pick from them. */
public final class Catalogues {
  private Catalogues() {}

  /** Returns every catalogue. Nothing is drawn until it is built. */
  public static List<Catalogue> all() {
    return List.of(
        Painted.added(
            adventure(), Painted.ground(), Painted.wilds(), Painted.liquids(), Painted.houses()),
        Painted.added(village(), Painted.ground(), Painted.houses()),
        Painted.added(dungeon(), Painted.dungeon()),
        Painted.added(explorer(), Painted.ground(), Painted.ruins(), Painted.backgrounds()),
        Painted.added(factory(), Painted.ground(), Painted.roads(), Painted.pipes()),
        isometric(),
        Painted.platformer(),
        Painted.spaceship(),
        Painted.flat(),
        cast());
  }

  /**
   * Returns the items that selectors name. A selector is a catalogue ({@code adventure}), a folder
   * in one ({@code adventure/art/props}) or an item ({@code adventure/anim/elder}).
   *
   * @throws IllegalArgumentException if one names nothing, or two items would make the same files
   */
  public static List<KitItem> select(List<String> selectors) {
    SortedMap<String, KitItem> everything = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Catalogue catalogue : all()) {
      catalogue.items().forEach(item -> everything.put(catalogue.name() + "/" + item.name(), item));
    }
    SortedMap<String, String> chosen = new TreeMap<>();
    for (String selector : selectors) {
      for (String path : matches(selector, everything)) {
        String rival = chosen.put(requireNonNull(everything.get(path)).name(), path);
        if (rival != null && !rival.equals(path)) {
          throw new IllegalArgumentException(
              rival + " and " + path + " would make the same files. Choose one of them.");
        }
      }
    }
    return chosen.values().stream().map(path -> requireNonNull(everything.get(path))).toList();
  }

  private static List<String> matches(String selector, SortedMap<String, KitItem> everything) {
    String path =
        selector.strip().replace('\\', '/').replaceFirst("(?i)(/|\\.gwart|\\.gwanim)$", "");
    if (everything.containsKey(path)) {
      return List.of(everything.tailMap(path).firstKey());
    }
    // '0' is the character after '/'.
    List<String> found = List.copyOf(everything.subMap(path + "/", path + "0").keySet());
    if (found.isEmpty()) {
      SortedSet<String> known = new TreeSet<>();
      for (String name : everything.keySet()) {
        for (int end = name.length(); end > 0; end = name.lastIndexOf('/', end - 1)) {
          known.add(name.substring(0, end));
        }
      }
      throw new IllegalArgumentException(
          "the art kit has no "
              + Spelling.quote(selector)
              + "."
              + Spelling.suggest(path, known)
              + " 'gw art list' shows what it has.");
    }
    return found;
  }

  private static Catalogue adventure() {
    return new Modelled(Camera.THREE_QUARTER)
        .hero()
        .figures("elder", "skeleton")
        .folder("nature")
        .variants("oak", "pine", "rock", "bush", "grass")
        .folder("props")
        .folder("buildings")
        .folder("items")
        .flame("campfire", Lights::campfire)
        .flame("torch", Lights::torch)
        .catalogue("adventure", "A hamlet seen from above: the hero, an elder and a skeleton");
  }

  private static Catalogue village() {
    return new Modelled(Camera.pitched(40))
        .sized(KitSized.TILTED_SCALES)
        .hero()
        .stills("oak", "pine", "bush", "flowers", "fence", "well", "lamp_post", "barrel")
        .stills("signpost")
        .catalogue("village", "A village for the tilted view, at every size that it needs");
  }

  private static Catalogue dungeon() {
    // The eye is 100 pixels up, so people have to be about 120 tall.
    return new Modelled(Camera.pitched(7))
        .enlarged(1.5)
        .sized(KitSized.EYE_SCALES)
        .figures("skeleton")
        .stills("torch", "key", "chest", "chest_open", "barrel")
        .flame("torch", Lights::torch)
        .catalogue("dungeon", "A dungeon for the first person, drawn up to four times larger");
  }

  private static Catalogue explorer() {
    return new Modelled(Camera.pitched(18))
        .enlarged(1.5)
        .sized(List.of(1.5, 2.2))
        .hero()
        .sized(List.of(0.3, 0.45, 0.65, 1.5, 2.2))
        .stills("oak", "pine", "bush", "boulder")
        .catalogue("explorer", "Ruins for the third person, at the sizes that its camera sees");
  }

  private static Catalogue factory() {
    return new Modelled(Camera.THREE_QUARTER)
        .folder("machines")
        .folder("items")
        .catalogue("factory", "Machines that stand on whole tiles, and item icons");
  }

  private static Catalogue isometric() {
    return new Modelled(Camera.ISOMETRIC)
        .folder("buildings")
        .folder("machines")
        .stills("fence", "well")
        .catalogue("isometric", "What has straight sides, to stand on the isometric view's tiles");
  }

  private static Catalogue cast() {
    return new Modelled(Camera.THREE_QUARTER)
        .hero()
        .figures("elder", "farmer", "wizard", "skeleton")
        .catalogue("cast", "Every character's animation set");
  }
}
