package dev.glyphweft.artkit.flat;

import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.anim.Headings;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.artkit.KitClip;
import dev.glyphweft.artkit.KitFrame;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.raster.CellView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns frames that face up to each of the 32 headings, about the middle of the pivot's cell. Every
 * frame at every heading comes out the same size, with the pivot in the same cell.
 */
public final class HeadingPainter {
  /** How far from its pivot art may reach, in pixels. */
  public static final int MAX_REACH = 512;

  private static final int SAMPLES = 4;

  private final List<Drawing> frames;
  private final Size cell;
  private final Point pivot;
  private final Size size;

  /**
   * Makes a painter of the frames of a clip, or of one drawing, for cells of a size.
   *
   * @throws IllegalArgumentException if a frame passes {@link #MAX_REACH}
   */
  public HeadingPainter(List<Drawing> frames, Size cell) {
    this.frames = List.copyOf(frames);
    this.cell = cell;
    double reach = frames.stream().mapToDouble(this::reach).max().orElse(0);
    if (reach > MAX_REACH) {
      throw new IllegalArgumentException(
          "reaches "
              + (long) Math.ceil(reach)
              + " pixels from its pivot; the limit for turning is "
              + MAX_REACH);
    }
    pivot =
        new Point(
            (int) Math.ceil(reach / cell.width() - 0.5),
            (int) Math.ceil(reach / cell.height() - 0.5));
    size = new Size((2 * pivot.x() + 1) * cell.width(), (2 * pivot.y() + 1) * cell.height());
  }

  /** Returns the 32 headings of each frame of art. Heading 0 has the art's own cells. */
  public static List<List<GlyphArt>> turn(List<GlyphArt> frames) {
    CellFont font = frames.getFirst().font();
    HeadingPainter painter =
        new HeadingPainter(frames.stream().map(HeadingPainter::shown).toList(), font.cell());
    List<List<GlyphArt>> turned = new ArrayList<>();
    for (GlyphArt art : frames) {
      int frame = turned.size();
      turned.add(
          IntStream.range(0, Headings.COUNT)
              .parallel()
              .mapToObj(heading -> painter.draw(frame, heading).fit(font))
              .collect(Collectors.toCollection(ArrayList::new)));
      turned.getLast().set(0, padded(art, turned.getLast().getFirst()));
    }
    return turned;
  }

  /** Returns a looping clip at every heading, {@code name.h0} to {@code name.h31}. */
  public List<KitClip> clips(String name, int frameMillis) {
    List<KitClip> clips = new ArrayList<>();
    for (int heading : IntStream.range(0, Headings.COUNT).toArray()) {
      clips.add(
          KitClip.loop(
              ClipKey.atHeading(name, heading),
              IntStream.range(0, frames.size())
                  .mapToObj(frame -> KitFrame.of(() -> draw(frame, heading), frameMillis))
                  .toList()));
    }
    return clips;
  }

  /** Draws a frame at a heading from 0 to 31. Its sockets and glow turn with it. */
  public Drawing draw(int frame, int heading) {
    Drawing source = frames.get(frame);
    Affine turn =
        Affine.moving(middleOfCell(source.pivot()).times(-1))
            .then(Affine.turning(Objects.checkIndex(heading, Headings.COUNT) * Headings.STEP))
            .then(Affine.moving(new Vector2(size.width() / 2.0, size.height() / 2.0)));
    Drawing turned =
        Drawing.of(turned(source.picture(), turn))
            .withPivot(pivot.x() * cell.width(), pivot.y() * cell.height());
    for (Map.Entry<String, Point> socket : source.sockets().entrySet()) {
      Vector2 at = turn.apply(middleOfCell(socket.getValue()));
      turned =
          turned.withSocket(socket.getKey(), (int) Math.floor(at.x()), (int) Math.floor(at.y()));
    }
    Picture glow = source.glow();
    return glow == null ? turned : turned.withGlow(turned(glow, turn));
  }

  private Picture turned(Picture picture, Affine turn) {
    return new Collage(size, SAMPLES).lay(new Placed(picture, turn)).picture();
  }

  /** Returns how far the farthest drawn pixel or socket is from where the frame turns. */
  private double reach(Drawing frame) {
    Vector2 centre = middleOfCell(frame.pivot());
    Picture picture = frame.picture();
    double reach = 0;
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        if (Argb.alpha(picture.get(x, y)) > 0) {
          reach = Math.max(reach, new Vector2(x + 0.5, y + 0.5).minus(centre).length() + 0.71);
        }
      }
    }
    for (Point socket : frame.sockets().values()) {
      reach = Math.max(reach, middleOfCell(socket).minus(centre).length() + 0.01);
    }
    return reach;
  }

  private Vector2 middleOfCell(Point pixel) {
    return new Vector2(
        (Math.floorDiv(pixel.x(), cell.width()) + 0.5) * cell.width(),
        (Math.floorDiv(pixel.y(), cell.height()) + 0.5) * cell.height());
  }

  /** Returns art as the engine shows it. */
  private static Drawing shown(GlyphArt art) {
    Size cell = art.font().cell();
    CellBuffer cells = art.cells();
    CellBuffer lit = new CellBuffer(cells.width(), cells.height());
    for (int i = 0; i < cells.flags().length; i++) {
      lit.backgrounds()[i] = (cells.flags()[i] & CellBuffer.GLOW) == 0 ? 0 : Rgb.WHITE.argb();
    }
    Drawing drawing =
        Drawing.of(CellView.snapshot(cells, art.font()))
            .withGlow(CellView.snapshot(lit, art.font()))
            .withPivot(art.pivot().x() * cell.width(), art.pivot().y() * cell.height());
    for (Map.Entry<String, Point> socket : art.sockets().entrySet()) {
      Point at = socket.getValue();
      drawing = drawing.withSocket(socket.getKey(), at.x() * cell.width(), at.y() * cell.height());
    }
    return drawing;
  }

  /** Returns art's own cells, in the frame of its other headings. */
  private static GlyphArt padded(GlyphArt art, GlyphArt frame) {
    CellBuffer cells = new CellBuffer(frame.width(), frame.height());
    cells.paste(
        art.cells(), frame.pivot().x() - art.pivot().x(), frame.pivot().y() - art.pivot().y());
    return new GlyphArt(cells, art.font()).withPivot(frame.pivot()).withSockets(frame.sockets());
  }
}
