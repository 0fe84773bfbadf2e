package dev.glyphweft.artkit.cutout;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.artkit.flat.Affine;
import dev.glyphweft.artkit.flat.Placed;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.asset.AssetStore;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.Function;

/** A flat character seen from one direction, in parts that turn on joints. It is immutable. */
public final class LayeredRig {
  private final Size canvas;
  private final Vector2 feet;
  private final SequencedMap<String, RigPart> parts = new LinkedHashMap<>();
  private final List<RigSocket> sockets;
  private final List<Held> equipment;

  record Held(String part, Placed picture, double layer) {}

  /**
   * Makes a rig.
   *
   * @param canvas the size of the bind canvas, on which the parts are laid out
   * @param feet the point of the canvas that stands on the ground
   * @throws IllegalArgumentException if names repeat, or parents are missing or form a ring
   */
  public LayeredRig(Size canvas, Vector2 feet, List<RigPart> parts, List<RigSocket> sockets) {
    this(canvas, feet, parts, sockets, List.of());
  }

  private LayeredRig(
      Size canvas, Vector2 feet, List<RigPart> list, List<RigSocket> sockets, List<Held> held) {
    this.canvas = canvas;
    this.feet = feet;
    this.sockets = List.copyOf(sockets);
    equipment = held;
    for (RigPart part : list) {
      if (parts.put(part.name(), part) != null) {
        throw new IllegalArgumentException("two parts are called " + Spelling.quote(part.name()));
      }
    }
    for (RigPart part : list) {
      int depth = 0;
      for (String above = part.parent(); above != null; above = part(above).parent()) {
        if (++depth > list.size()) {
          throw new IllegalArgumentException(Spelling.quote(above) + " hangs from itself");
        }
      }
    }
    sockets.forEach(socket -> part(socket.part()));
  }

  /**
   * Reads a rig.json, whose pictures lie beside it or in the folder above.
   *
   * @throws BadFileException with everything that is wrong
   */
  public static LayeredRig read(Path file) {
    Path whole = file.toAbsolutePath().normalize();
    // Directions may share pictures through "..", so the store starts one folder up.
    Path folder = requireNonNull(whole.getParent());
    Path top = Objects.requireNonNullElse(folder.getParent(), folder);
    try (AssetStore store = new AssetStore(List.of(top))) {
      String path = AssetPath.clean(top.relativize(whole).toString());
      return parse(
          TextFile.read(file), name -> store.load(AssetPath.resolve(path, name), Picture.class));
    }
  }

  /** Reads the text of a rig.json, taking each picture that it names from a function. */
  public static LayeredRig parse(TextFile file, Function<String, Picture> pictures) {
    return RigReader.read(file, pictures);
  }

  /** Returns this rig with equipment in a part, its grip at a point of the bind canvas. */
  public LayeredRig attach(String part, Vector2 at, Equipment item) {
    Affine place =
        Affine.moving(item.grip().times(-1))
            .then(Affine.turning(item.angle()))
            .then(Affine.moving(at));
    List<Held> held = new ArrayList<>(equipment);
    held.add(new Held(part(part).name(), new Placed(item.picture(), place), item.layer()));
    return new LayeredRig(canvas, feet, parts(), sockets, List.copyOf(held));
  }

  /** Returns this rig with equipment gripped at one of its sockets. */
  public LayeredRig attach(String socket, Equipment item) {
    for (RigSocket candidate : sockets) {
      if (candidate.name().equals(socket)) {
        return attach(candidate.part(), candidate.at(), item);
      }
    }
    throw unknown("socket", socket, sockets.stream().map(RigSocket::name).toList());
  }

  /** Returns this rig holding nothing. */
  public LayeredRig emptyHanded() {
    return new LayeredRig(canvas, feet, parts(), sockets);
  }

  /**
   * Draws a pose at {@code scale} pixels to one of the bind canvas. The feet are on the bottom edge
   * of the pivot's cell.
   *
   * @throws IllegalArgumentException if the pose names a part or picture that the rig lacks
   */
  public Drawing draw(RigPose pose, double scale) {
    return new PosedRig(this, pose).draw(scale);
  }

  /** Draws the whole bind canvas with no part moved, to check that the parts meet. */
  public Picture bindPicture() {
    return new PosedRig(this, RigPose.BIND).collage(canvas, Affine.IDENTITY, 1).picture();
  }

  /** Returns the point of the bind canvas that stands on the ground. */
  public Vector2 feet() {
    return feet;
  }

  /** Returns the parts. */
  public List<RigPart> parts() {
    return List.copyOf(parts.values());
  }

  /** Returns the sockets. */
  public List<RigSocket> sockets() {
    return sockets;
  }

  List<Held> equipment() {
    return equipment;
  }

  RigPart part(String name) {
    RigPart part = parts.get(name);
    if (part == null) {
      throw unknown("part", name, parts.keySet());
    }
    return part;
  }

  static IllegalArgumentException unknown(String kind, String name, Collection<String> known) {
    return new IllegalArgumentException(
        "there is no " + kind + " " + Spelling.quote(name) + "." + Spelling.suggest(name, known));
  }
}
