package dev.glyphweft.artkit.cutout;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.artkit.flat.Affine;
import dev.glyphweft.artkit.flat.Placed;
import dev.glyphweft.artkit.flat.VectorPaint;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one finished drawing into a {@link LayeredRig}. Outlines are SVG paths, and all positions
 * are pixels of the drawing's region. A pixel goes to the highest part whose outline holds it.
 */
public final class Cutout {
  private final Picture drawing;
  private final List<Cut> cuts = new ArrayList<>();
  private final List<Copy> copies = new ArrayList<>();
  private final List<RigSocket> sockets = new ArrayList<>();

  private record Cut(
      String name,
      @Nullable String parent,
      Vector2 joint,
      double layer,
      BitSet area,
      BitSet fill) {}

  private record Copy(String name, String original, String parent, double layer, double light) {}

  /** Starts from a region of a picture. */
  public Cutout(Picture picture, Rect region) {
    drawing = picture.crop(region);
  }

  /**
   * Clears the paper round the drawing: all that is within {@code tolerance} of its colour in each
   * channel, and is reached from the region's edge or from a point in an enclosed gap. The whites
   * of the eyes therefore stay.
   */
  public Cutout keyAway(Rgb paper, int tolerance, Point... gaps) {
    int width = drawing.width();
    int[] pixels = drawing.pixels();
    BitSet starts = new BitSet();
    IntStream.range(0, pixels.length).filter(at -> neighbours(at).count() < 4).forEach(starts::set);
    Stream.of(gaps).forEach(gap -> starts.set(gap.y() * width + gap.x()));
    IntPredicate isPaper =
        at ->
            Argb.alpha(pixels[at]) == 0
                || IntStream.of(0, 8, 16)
                    .map(shift -> (pixels[at] >> shift & 0xFF) - (paper.argb() >> shift & 0xFF))
                    .allMatch(difference -> Math.abs(difference) <= tolerance);
    spread(starts.stream().filter(isPaper), isPaper, (_, _) -> {}).stream()
        .forEach(at -> pixels[at] = 0);
    return this;
  }

  /** Cuts a part, which turns on {@code joint} and hangs from {@code parent}, or from nothing. */
  public Cutout part(
      String name, @Nullable String parent, Vector2 joint, double layer, String outline) {
    cuts.add(new Cut(name, parent, joint, layer, mask(outline), new BitSet()));
    return this;
  }

  /** Carries a part's colours into an outline, under what was cut from on top of it. */
  public Cutout fill(String part, String outline) {
    cut(part).fill().or(mask(outline));
    return this;
  }

  /** Adds a copy of a part whose colours are multiplied by {@code light}: a far arm, say. */
  public Cutout copy(String name, String original, String parent, double layer, double light) {
    copies.add(new Copy(name, cut(original).name(), parent, layer, light));
    return this;
  }

  /** Adds a socket that a part carries. */
  public Cutout socket(String name, String part, Vector2 at) {
    sockets.add(new RigSocket(name, part, at));
    return this;
  }

  /** Returns the rig, which stands on the ground at {@code feet}. */
  public LayeredRig rig(Vector2 feet) {
    List<RigPart> parts = new ArrayList<>();
    for (Cut cut : cuts) {
      parts.add(piece(cut, cut.name(), cut.parent(), cut.layer(), 1));
    }
    for (Copy copy : copies) {
      parts.add(
          piece(cut(copy.original()), copy.name(), copy.parent(), copy.layer(), copy.light()));
    }
    return new LayeredRig(new Size(drawing.width(), drawing.height()), feet, parts, sockets);
  }

  private RigPart piece(Cut cut, String name, @Nullable String parent, double layer, double light) {
    BitSet own = (BitSet) cut.area().clone();
    for (Cut other : cuts) {
      if (other.layer() > cut.layer()) {
        own.andNot(other.area());
      }
    }
    Picture picture = new Picture(drawing.width(), drawing.height());
    int[] pixels = picture.pixels();
    own.stream().forEach(at -> pixels[at] = new Rgb(drawing.pixels()[at]).shade(light).argb());
    // Only colours inside the fill's outline spread, so that the part's own ink line does not.
    IntPredicate isSolid = at -> Argb.alpha(pixels[at]) == 255;
    boolean overlaps = cut.fill().stream().anyMatch(isSolid);
    IntStream sources = (overlaps ? cut.fill() : own).stream().filter(isSolid);
    spread(sources, cut.fill()::get, (from, to) -> pixels[to] = pixels[from]);
    Drawing trimmed =
        Drawing.of(picture).withPivot((int) cut.joint().x(), (int) cut.joint().y()).trimmed();
    Vector2 corner =
        new Vector2(
            (int) cut.joint().x() - trimmed.pivot().x(),
            (int) cut.joint().y() - trimmed.pivot().y());
    Placed placed = new Placed(trimmed.picture(), Affine.moving(corner));
    return new RigPart(name, parent, cut.joint(), layer, placed, Collections.emptySortedMap());
  }

  /**
   * Floods outwards through the pixels that are allowed, nearest first, and returns all reached.
   */
  private BitSet spread(IntStream starts, IntPredicate allowed, BiConsumer<Integer, Integer> step) {
    Deque<Integer> frontier = starts.boxed().collect(Collectors.toCollection(ArrayDeque::new));
    BitSet reached = new BitSet();
    frontier.forEach(reached::set);
    while (!frontier.isEmpty()) {
      int from = frontier.remove();
      for (int to : neighbours(from).toArray()) {
        if (!reached.get(to) && allowed.test(to)) {
          reached.set(to);
          step.accept(from, to);
          frontier.add(to);
        }
      }
    }
    return reached;
  }

  private IntStream neighbours(int at) {
    int width = drawing.width();
    int left = at % width == 0 ? -1 : at - 1;
    int right = at % width == width - 1 ? -1 : at + 1;
    return IntStream.of(left, right, at - width, at + width)
        .filter(to -> to >= 0 && to < drawing.pixels().length);
  }

  private BitSet mask(String outline) {
    VectorPaint paint = new VectorPaint(drawing.width(), drawing.height(), 1);
    int[] pixels = paint.fill(outline, Rgb.WHITE).sharpPicture().pixels();
    BitSet mask = new BitSet();
    IntStream.range(0, pixels.length).filter(at -> pixels[at] != 0).forEach(mask::set);
    return mask;
  }

  private Cut cut(String name) {
    return cuts.stream()
        .filter(cut -> cut.name().equals(name))
        .findFirst()
        .orElseThrow(() -> LayeredRig.unknown("part", name, cuts.stream().map(Cut::name).toList()));
  }
}
