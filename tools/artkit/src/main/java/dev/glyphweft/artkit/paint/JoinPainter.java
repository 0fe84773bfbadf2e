package dev.glyphweft.artkit.paint;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.artkit.KitArt;
import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.artkit.model.Ramp;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Draws the 16 shapes of a tile that joins its neighbours, such as a road, a stream or a pipe. A
 * shape's number is the sum of the sides that it joins.
 *
 * @param bands what lies along the middle line, painted in order, so the widest comes first
 * @param raggedness how many pixels the bands' edges wander; 0 for something made by machine
 */
public record JoinPainter(List<Band> bands, double raggedness) {
  /** Joins the tile above. */
  public static final int UP = 1;

  /** Joins the tile on the right. */
  public static final int RIGHT = 2;

  /** Joins the tile below. */
  public static final int DOWN = 4;

  /** Joins the tile on the left. */
  public static final int LEFT = 8;

  /** How many shapes there are. */
  public static final int SHAPES = 16;

  private static final int TILE = Painters.TILE;
  private static final double HALF = TILE / 2.0;
  private static final List<Vector2> SIDES =
      List.of(new Vector2(0, -1), new Vector2(1, 0), new Vector2(0, 1), new Vector2(-1, 0));

  /**
   * A strip along the middle line.
   *
   * @param width pixels across
   * @param texture what fills it, repeated from the tile's top left
   */
  public record Band(double width, Picture texture) {
    /** Returns a band of one colour. */
    public static Band of(double width, Rgb colour) {
      Picture plain = new Picture(1, 1);
      plain.fill(colour);
      return new Band(width, plain);
    }
  }

  /** Keeps a copy of the bands. */
  public JoinPainter {
    bands = List.copyOf(bands);
  }

  /** Returns a painter of an earthen road, clear on either side. */
  public static JoinPainter road() {
    Canvas earth = new Canvas(TILE, TILE, 4);
    earth.fill((_, _) -> Soil.TRACK.get(4));
    Soil.grit(earth, Soil.TRACK);
    return new JoinPainter(
        List.of(Band.of(17, new Rgb(Soil.TRACK.get(1))), new Band(14, earth.picture)), 1.2);
  }

  /** Returns a painter of a round pipe of a colour. */
  public static JoinPainter pipe(Rgb colour) {
    List<Rgb> tones = Ramp.around(colour).tones();
    return new JoinPainter(
        IntStream.range(0, 4).mapToObj(i -> Band.of(12 - 3.2 * i, tones.get(i))).toList(), 0);
  }

  /** Paints one shape. An end is rounded, and a bend is a quarter circle. */
  public Picture shape(int sides) {
    Objects.checkIndex(sides, SHAPES);
    Canvas canvas = new Canvas(TILE, TILE, 0);
    canvas.fill((x, y) -> {
      double wander = raggedness * 2 * (canvas.noise(1, x, y, 4, 4) - 0.5);
      double distance = fromLine(sides, new Vector2(x + 0.5 - HALF, y + 0.5 - HALF)) + wander;
      int colour = 0;
      for (Band band : bands) {
        Picture texture = band.texture();
        if (distance < band.width() / 2) {
          colour = Argb.over(texture.get(x % texture.width(), y % texture.height()), colour);
        }
      }
      return colour;
    });
    return canvas.picture;
  }

  /** Returns every shape as an item, from {@code name_j0} to {@code name_j15}. */
  public List<KitItem> items(String name) {
    return IntStream.range(0, SHAPES)
        .<KitItem>mapToObj(sides -> new KitArt(name + "_j" + sides, () -> Drawing.of(shape(sides))))
        .toList();
  }

  private static double fromLine(int sides, Vector2 point) {
    double nearest = point.length();
    Vector2 corner = Vector2.ZERO;
    for (int side = 0; side < SIDES.size(); side++) {
      if ((sides & 1 << side) != 0) {
        Vector2 way = SIDES.get(side);
        double along = Math.max(0, point.x() * way.x() + point.y() * way.y());
        nearest = Math.min(nearest, point.minus(way.times(along)).length());
        corner = corner.plus(way.times(HALF));
      }
    }
    boolean bend = corner.x() != 0 && corner.y() != 0;
    return bend ? Math.abs(point.minus(corner).length() - HALF) : nearest;
  }
}
