package dev.glyphweft.artkit.flat;

import com.github.weisj.jsvg.geometry.path.BuildHistory;
import com.github.weisj.jsvg.geometry.path.PathCommand;
import com.github.weisj.jsvg.geometry.path.PathParser;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Fills SVG path outlines into pixels. A path is the text of an SVG {@code d} attribute, and is
 * filled by the non-zero rule; one that cannot be read throws {@link IllegalArgumentException}.
 */
public final class VectorPaint {
  private static final int SAMPLES = 4;

  /** How far along its tangent a quarter circle's control point lies. */
  private static final double ROUND = 0.5523;

  /** The grammar of a path, with # for a number. The parser would pass over a slip in silence. */
  private static final Pattern PATH =
      Pattern.compile(
          ("(?i)(?=\\s*m)([\\s,]*+(z|[hv]#++|[mlt](##)++|[qs](#{4})++|c(#{6})++"
                  + "|a(###([\\s,]*+[01]){2}##)++))++\\s*")
              .replace("#", "(?>[\\s,]*+[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?)"));

  private final Collage collage;
  private final Picture samples;
  private final double zoom;

  private record Crossing(double x, int winding) {}

  /** Makes a clear drawing of a size in the paths' units, with {@code scale} pixels to a unit. */
  public VectorPaint(int width, int height, double scale) {
    Size size = new Size((int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
    collage = new Collage(size, SAMPLES);
    samples = collage.samples();
    zoom = scale * SAMPLES;
  }

  /** Returns the path of an ellipse, from its middle and its two radii. */
  public static String oval(double x, double y, double across, double down) {
    double pullX = across * ROUND;
    double pullY = down * ROUND;
    return "M%s %sc0 %s %s %s %s %ss%s %s %s %ss%s %s %s %ss%s %s %s %sz"
        .formatted(
            x - across,
            y,
            -pullY,
            across - pullX,
            -down,
            across,
            -down,
            across,
            down - pullY,
            across,
            down,
            pullX - across,
            down,
            -across,
            down,
            -across,
            pullY - down,
            -across,
            -down);
  }

  /** Fills a path. */
  public VectorPaint fill(String path, Rgb colour) {
    inside(edges(path, true)).stream().forEach(at -> paint(at, colour.argb()));
    return this;
  }

  /** Fills a path only where there is paint already, as for a shadow or a highlight. */
  public VectorPaint shade(String path, Rgb colour) {
    inside(edges(path, true)).stream()
        .filter(at -> Argb.alpha(samples.pixels()[at]) > 0)
        .forEach(at -> paint(at, colour.argb()));
    return this;
  }

  /** Draws along a path with a round pen. */
  public VectorPaint stroke(String path, double width, Rgb colour) {
    double reach = width * zoom / 2;
    BitSet touched = new BitSet();
    for (Line2D edge : edges(path, false)) {
      int top = (int) Math.max(0, Math.min(edge.getY1(), edge.getY2()) - reach);
      int left = (int) Math.max(0, Math.min(edge.getX1(), edge.getX2()) - reach);
      double bottom = Math.min(samples.height(), Math.max(edge.getY1(), edge.getY2()) + reach);
      double right = Math.min(samples.width(), Math.max(edge.getX1(), edge.getX2()) + reach);
      for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
          if (distanceSquared(edge, x + 0.5, y + 0.5) <= reach * reach) {
            touched.set(y * samples.width() + x);
          }
        }
      }
    }
    touched.stream().forEach(at -> paint(at, colour.argb()));
    return this;
  }

  /** Returns the pixels, whose edges are soft. */
  public Picture picture() {
    return collage.picture();
  }

  /** Returns the pixels, each either clear or opaque. */
  public Picture sharpPicture() {
    return collage.sharpPicture();
  }

  private static double distanceSquared(Line2D edge, double x, double y) {
    boolean isDot = edge.getX1() == edge.getX2() && edge.getY1() == edge.getY2();
    return isDot ? edge.getP1().distanceSq(x, y) : edge.ptSegDistSq(x, y);
  }

  private void paint(int at, int colour) {
    samples.pixels()[at] = Argb.over(colour, samples.pixels()[at]);
  }

  private BitSet inside(List<Line2D> edges) {
    BitSet inside = new BitSet();
    for (int y = 0; y < samples.height(); y++) {
      List<Crossing> crossings = crossings(edges, y + 0.5);
      int winding = 0;
      for (int i = 0; i + 1 < crossings.size(); i++) {
        winding += crossings.get(i).winding();
        if (winding != 0) {
          int row = y * samples.width();
          inside.set(row + column(crossings.get(i)), row + column(crossings.get(i + 1)));
        }
      }
    }
    return inside;
  }

  private int column(Crossing crossing) {
    return Math.clamp(Math.round(crossing.x()), 0, samples.width());
  }

  private static List<Crossing> crossings(List<Line2D> edges, double y) {
    List<Crossing> crossings = new ArrayList<>();
    for (Line2D edge : edges) {
      if ((edge.getY1() <= y) != (edge.getY2() <= y)) {
        double along = (y - edge.getY1()) / (edge.getY2() - edge.getY1());
        double x = edge.getX1() + along * (edge.getX2() - edge.getX1());
        crossings.add(new Crossing(x, edge.getY1() <= y ? 1 : -1));
      }
    }
    crossings.sort(Comparator.comparingDouble(Crossing::x));
    return crossings;
  }

  /** Returns a path as straight edges, in samples. A fill closes the parts that are left open. */
  private List<Line2D> edges(String path, boolean closed) {
    List<Line2D> edges = new ArrayList<>();
    PathIterator steps =
        parse(path).getPathIterator(AffineTransform.getScaleInstance(zoom, zoom), 0.2);
    double[] start = new double[6];
    double[] pen = start;
    for (; !steps.isDone(); steps.next()) {
      double[] to = new double[6];
      int kind = steps.currentSegment(to);
      if (kind == PathIterator.SEG_LINETO) {
        edges.add(line(pen, to));
      } else if (closed || kind == PathIterator.SEG_CLOSE) {
        edges.add(line(pen, start));
      }
      start = kind == PathIterator.SEG_MOVETO ? to : start;
      pen = kind == PathIterator.SEG_CLOSE ? start : to;
    }
    if (closed) {
      edges.add(line(pen, start));
    }
    return edges;
  }

  private static Line2D line(double[] from, double[] to) {
    return new Line2D.Double(from[0], from[1], to[0], to[1]);
  }

  private static Path2D parse(String path) {
    if (!PATH.matcher(path).matches()) {
      throw new IllegalArgumentException("This is not an SVG path: " + path);
    }
    Path2D outline = new Path2D.Double();
    BuildHistory history = new BuildHistory();
    for (PathCommand command : new PathParser(path).parsePathCommand()) {
      command.appendPath(outline, history);
    }
    return outline;
  }
}
