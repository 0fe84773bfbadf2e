package dev.glyphweft.importers.rexpaint;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.font.Cp437;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Reads one {@code .xp} file: gzip round layers of cells, each stored column by column. */
final class RexPaintReader {
  private static final int MOST_LAYERS = 9;
  private static final int MOST_CELLS = 1 << 23;
  private static final int CELL_BYTES = 10;

  /** The background that stands for no cell at all. */
  private static final int NOTHING = 0xFFFF00FF;

  private final String name;
  private final InputStream in;

  private RexPaintReader(String name, InputStream in) {
    this.name = name;
    this.in = in;
  }

  static RexPaintImage read(String name, byte[] bytes) {
    if (bytes.length < 2 || ByteBuffer.wrap(bytes).getChar() != 0x1F8B) {
      throw new BadFileException(name, "is not a REXPaint file, which is packed with gzip");
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
      return new RexPaintReader(name, in).readLayers();
    } catch (EOFException _) {
      throw new BadFileException(name, "is damaged: it is cut short");
    } catch (IOException e) {
      throw new BadFileException(name, "is damaged: " + e.getMessage());
    }
  }

  private RexPaintImage readLayers() throws IOException {
    // The first files had no version, which is negative so that it can be told from their count.
    int first = next(4).getInt();
    int count = first < 0 ? next(4).getInt() : first;
    if (count < 1 || count > MOST_LAYERS) {
      throw new BadFileException(
          name, "has " + count + " layers; the limit is 1 to " + MOST_LAYERS);
    }
    List<CellBuffer> layers = new ArrayList<>();
    while (layers.size() < count) {
      Size size = readSize(count);
      if (!layers.isEmpty()
          && !layers.getFirst().bounds().equals(new Rect(0, 0, size.width(), size.height()))) {
        throw new BadFileException(name, "is damaged: its layers differ in size");
      }
      layers.add(readLayer(size));
    }
    // Reaching the end is what checks the checksum.
    if (in.read() >= 0) {
      throw new BadFileException(name, "is damaged: there is more after its last layer");
    }
    return new RexPaintImage(List.copyOf(layers));
  }

  private Size readSize(int layers) throws IOException {
    int width = next(4).getInt();
    int height = next(4).getInt();
    if (Math.min(width, height) < 1
        || Math.max(width, height) > GlyphArt.MAX_SIDE
        || (long) width * height * layers > MOST_CELLS) {
      throw new BadFileException(
          name,
          "has layers of "
              + width
              + "x"
              + height
              + " cells; the limit is 1 to "
              + GlyphArt.MAX_SIDE
              + " a side, and "
              + MOST_CELLS
              + " in all");
    }
    return new Size(width, height);
  }

  private CellBuffer readLayer(Size size) throws IOException {
    CellBuffer cells = new CellBuffer(size.width(), size.height());
    for (int x = 0; x < size.width(); x++) {
      ByteBuffer column = next(size.height() * CELL_BYTES);
      for (int y = 0; y < size.height(); y++) {
        int code = column.getInt();
        int ink = colour(column);
        int paper = colour(column);
        if (paper != NOTHING) {
          cells.setAt(cells.index(x, y), glyph(code, x, y), ink, paper, (byte) 0);
        }
      }
    }
    return cells;
  }

  private char glyph(int code, int x, int y) {
    if (code < 0 || code > 255) {
      throw new BadFileException(
          name, "has glyph " + code + " at " + x + ", " + y + ", and CP437 has only 0 to 255");
    }
    return Cp437.character(code);
  }

  private static int colour(ByteBuffer cell) {
    return Argb.pack(cell.get() & 0xFF, cell.get() & 0xFF, cell.get() & 0xFF, 255);
  }

  private ByteBuffer next(int count) throws IOException {
    byte[] bytes = in.readNBytes(count);
    if (bytes.length < count) {
      throw new EOFException();
    }
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
