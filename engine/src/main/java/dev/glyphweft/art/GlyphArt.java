package dev.glyphweft.art;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.picture.Picture;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A picture made of cells, with a pivot that lands where it is drawn. It is immutable. */
public final class GlyphArt {
  /** The longest side that art may have, in cells. */
  public static final int MAX_SIDE = 4096;

  /** What stands in for art that is missing or broken: a magenta question mark. */
  public static final GlyphArt PLACEHOLDER = placeholder(CellFont.builtIn(CellFont.ART_CELL));

  private static final ArtDraw PLAIN = new ArtDraw();
  private static GlyphArt latestPlaceholder = PLACEHOLDER;

  private final CellBuffer cells;
  private final CellFont font;
  private final Point pivot;
  private final SortedMap<String, Point> sockets;
  private final List<ArtSize> sizes;
  private final Function<Boolean, ArtPixels> pixels;
  // Made on first use. A race makes one twice, which is harmless: all their fields are final.
  private @Nullable ArtPainter painter;
  private @Nullable PixelPainter pixelPainter;
  private @Nullable GlyphArt mirrored;

  /**
   * Makes art from a copy of cells that are meant for {@code font}, with the pivot at the top left.
   */
  public GlyphArt(CellBuffer cells, CellFont font) {
    this(cells.copy(), font, null);
  }

  private GlyphArt(CellBuffer cells, CellFont font, @Nullable Picture source) {
    this(
        cells,
        font,
        Point.ZERO,
        Map.of(),
        List.of(),
        flipX -> new ArtPixels(cells, font, source, flipX));
  }

  private GlyphArt(
      CellBuffer cells,
      CellFont font,
      Point pivot,
      Map<String, Point> sockets,
      List<ArtSize> sizes,
      Function<Boolean, ArtPixels> pixels) {
    this.cells = cells;
    this.font = font;
    this.pivot = pivot;
    this.sockets = Collections.unmodifiableSortedMap(new TreeMap<>(sockets));
    this.sizes = List.copyOf(sizes);
    this.pixels = pixels;
  }

  /**
   * Fits a picture to a font's glyphs, with the pivot at the top left. The art keeps a copy of the
   * picture, and fits that afresh when it is drawn between cells.
   */
  public static GlyphArt fit(Picture picture, CellFont font) {
    return fit(picture, font, GlyphFitter.of(font), false);
  }

  /**
   * Fits a picture with one of the font's fitters. If it {@code glows}, it is bright in the dark.
   */
  public static GlyphArt fit(Picture picture, CellFont font, GlyphFitter fitter, boolean glows) {
    CellBuffer cells = fitter.fit(picture);
    Arrays.fill(cells.flags(), glows ? CellBuffer.GLOW : 0);
    Rect whole = new Rect(0, 0, picture.width(), picture.height());
    return new GlyphArt(cells, font, hasPixelCells(font) ? null : picture.crop(whole));
  }

  /**
   * Returns the {@link #PLACEHOLDER} for another font, which matters when it is drawn at a pixel.
   */
  public static GlyphArt placeholderFor(CellFont font) {
    GlyphArt known = PLACEHOLDER.font.equals(font) ? PLACEHOLDER : latestPlaceholder;
    if (!known.font.equals(font)) {
      known = placeholder(font);
      latestPlaceholder = known;
    }
    return known;
  }

  /** Returns this art with another pivot. */
  public GlyphArt withPivot(Point cell) {
    return new GlyphArt(cells, font, cell, sockets, sizes, pixels);
  }

  /** Returns this art with other sockets. */
  public GlyphArt withSockets(Map<String, Point> named) {
    return new GlyphArt(cells, font, pivot, named, sizes, pixels);
  }

  /** Returns this art with another list of sizes. */
  public GlyphArt withSizes(List<ArtSize> others) {
    return new GlyphArt(cells, font, pivot, sockets, others, pixels);
  }

  /** Returns the width in cells. */
  public int width() {
    return cells.width();
  }

  /** Returns the height in cells. */
  public int height() {
    return cells.height();
  }

  /** Returns a copy of the cells. */
  public CellBuffer cells() {
    return cells.copy();
  }

  /** Returns the art's own cells, without a copy, for a pass to read. They must not be written. */
  public CellBuffer sharedCells() {
    return cells;
  }

  /** Returns the font that the art was made for. */
  public CellFont font() {
    return font;
  }

  /** Returns the cell that lands on the position where the art is drawn. */
  public Point pivot() {
    return pivot;
  }

  /** Returns the named cells where other things attach, such as a hand. */
  public SortedMap<String, Point> sockets() {
    return sockets;
  }

  /** Returns the other sizes that this art has been drawn at. */
  public List<ArtSize> sizes() {
    return sizes;
  }

  /** Returns where a socket is when the art is drawn at {@code at}, if the art has that socket. */
  public Optional<Point> socketAt(String name, Point at, boolean flipX) {
    return Optional.ofNullable(sockets.get(name))
        .map(
            socket -> at.plus((socket.x() - pivot.x()) * (flipX ? -1 : 1), socket.y() - pivot.y()));
  }

  /** Returns the cells that the art covers when it is drawn at {@code at}. */
  public Rect bounds(Point at, boolean flipX) {
    Point anchor = flipX ? mirror(pivot) : pivot;
    return new Rect(at.x() - anchor.x(), at.y() - anchor.y(), width(), height());
  }

  /** Returns the art facing the other way, with its glyphs, pivot and sockets mirrored. */
  public GlyphArt mirrored() {
    GlyphArt result = mirrored;
    if (result == null) {
      CellBuffer flipped = new CellBuffer(width(), height());
      for (int i = 0; i < cells.glyphs().length; i++) {
        flipped.setAt(
            i + width() - 1 - 2 * (i % width()),
            font.mirror(cells.glyphs()[i]),
            cells.foregrounds()[i],
            cells.backgrounds()[i],
            cells.flags()[i]);
      }
      Map<String, Point> moved = new TreeMap<>(sockets);
      moved.replaceAll((_, socket) -> mirror(socket));
      result =
          new GlyphArt(flipped, font, mirror(pivot), moved, sizes, flipX -> pixels.apply(!flipX));
      result.mirrored = this;
      mirrored = result;
    }
    return result;
  }

  /** Draws the art with its pivot on cell {@code x}, {@code y}. */
  public void draw(CellBuffer target, int x, int y) {
    draw(target, x, y, PLAIN);
  }

  /** Draws the art with its pivot on cell {@code x}, {@code y}, changed as {@code options} say. */
  public void draw(CellBuffer target, int x, int y, ArtDraw options) {
    options.requireDepthsFor(target);
    (options.flipX ? mirrored() : this).painter().draw(target, x, y, options);
  }

  /**
   * Draws the art with the top left of its pivot on pixel {@code x}, {@code y} of a target that has
   * the art's font. It may stand between cells, and what it partly covers still shows round it.
   */
  public void drawAtPixel(CellBuffer target, int x, int y) {
    drawAtPixel(target, x, y, PLAIN);
  }

  /** Draws the art at a pixel, changed as {@code options} say. Their measures are still cells. */
  public void drawAtPixel(CellBuffer target, int x, int y, ArtDraw options) {
    if (hasPixelCells(font)) {
      draw(target, x, y, options);
      return;
    }
    options.requireDepthsFor(target);
    (options.flipX ? mirrored() : this).pixelPainter().draw(target, x, y, options);
  }

  /**
   * Draws the art so many times as wide and as tall, with the top left of its pivot on that of cell
   * {@code x}, {@code y}. It costs only the cells that show, but is rougher than a {@link
   * Resizing}.
   */
  public void drawScaled(
      CellBuffer target, int x, int y, double scaleX, double scaleY, ArtDraw options) {
    options.requireDepthsFor(target);
    GlyphArt art = options.flipX ? mirrored() : this;
    art.painter().drawScaled(target, x, y, scaleX, scaleY, GlyphZoom.of(font), options);
  }

  ArtPixels pixels() {
    return pixelPainter().pixels();
  }

  private static boolean hasPixelCells(CellFont font) {
    return font.cell().width() * font.cell().height() == 1;
  }

  private PixelPainter pixelPainter() {
    PixelPainter result = pixelPainter;
    if (result == null) {
      boolean blocks = CharBuffer.wrap(cells.glyphs()).chars().anyMatch(GlyphFitter::isBlock);
      GlyphFitter fitter = blocks ? GlyphFitter.withBlocks(font) : GlyphFitter.of(font);
      result = new PixelPainter(this, fitter, () -> pixels.apply(false));
      pixelPainter = result;
    }
    return result;
  }

  private ArtPainter painter() {
    ArtPainter result = painter;
    if (result == null) {
      result = new ArtPainter(cells, pivot);
      painter = result;
    }
    return result;
  }

  private Point mirror(Point cell) {
    return new Point(width() - 1 - cell.x(), cell.y());
  }

  private static GlyphArt placeholder(CellFont font) {
    List<String> mark = List.of(" ???? ", "??  ??", "   ?? ", "  ??  ", "      ", "  ??  ");
    Rgb magenta = Rgb.hex(0xFF00FF);
    CellBuffer cells = new CellBuffer(10, 8);
    cells.clear(magenta);
    cells.text(2, 1, String.join("\n", mark), Rgb.hex(0x500050));
    for (int i = 0; i < cells.glyphs().length; i++) {
      if (cells.glyphs()[i] == '?') {
        cells.backgrounds()[i] = Rgb.BLACK.argb();
      }
    }
    return new GlyphArt(cells, font).withPivot(new Point(5, 7));
  }
}
