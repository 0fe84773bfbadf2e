package dev.glyphweft.importers.aseprite;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Flipbook;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.List;

/** Reads one Aseprite file: a header, then frames made of chunks. */
final class AsepriteReader {
  private static final int FILE_MARK = 0xA5E0;
  private static final int FRAME_MARK = 0xF1FA;

  private static final int OLD_PALETTE = 0x0004;
  private static final int LAYER = 0x2004;
  private static final int CEL = 0x2005;
  private static final int TAGS = 0x2018;
  private static final int PALETTE = 0x2019;
  private static final int SLICE = 0x2022;
  private static final int TILESET = 0x2023;

  private static final int NINE_PATCH = 1;
  private static final int HAS_PIVOT = 2;

  private final Bytes file;
  private final int frameCount;
  private final int defaultMillis;
  private final Colours colours;
  private final Cels cels;
  private final LayerStack layers;
  private final Marks marks;

  AsepriteReader(Bytes file) {
    this.file = file;
    if (file.skip(4).word() != FILE_MARK) {
      throw new BadFileException(file.name, "is not an Aseprite file");
    }
    Bytes header = file.part(122);
    frameCount = header.word();
    Size size = new Size(header.word(), header.word());
    Flipbook.requireSize(file.name, size.width(), size.height(), frameCount);
    int bits = header.word();
    if (bits != 8 && bits != 16 && bits != 32) {
      throw file.damaged("it has " + bits + " bits a pixel, not 8, 16 or 32");
    }
    int flags = header.integer();
    defaultMillis = header.word();
    colours = new Colours(bits / 8, header.skip(8).unsignedByte());
    cels = new Cels(colours);
    layers = new LayerStack(file.name, size, flags);
    marks = new Marks(file.name, frameCount);
  }

  Flipbook read() {
    List<Flipbook.Frame> frames = new ArrayList<>();
    for (int index = 0; index < frameCount; index++) {
      Bytes frame = file.part(file.integer() - 4);
      if (frame.word() != FRAME_MARK) {
        throw file.damaged("frame " + index + " does not start as frames do");
      }
      int fewChunks = frame.word();
      int millis = frame.word();
      int chunks = frame.skip(2).integer();
      for (int i = 0; i < (chunks == 0 ? fewChunks : chunks); i++) {
        readChunk(frame.part(frame.integer() - 4), index);
      }
      Picture merged = layers.merge(cels.in(index));
      frames.add(new Flipbook.Frame(merged, Math.max(1, millis == 0 ? defaultMillis : millis)));
    }
    return marks.apply(frames, layers.count());
  }

  private void readChunk(Bytes chunk, int frame) {
    switch (chunk.word()) {
      case OLD_PALETTE -> colours.readOldPalette(chunk);
      case PALETTE -> colours.readPalette(chunk);
      case LAYER -> layers.read(chunk);
      case CEL -> cels.read(chunk, frame, layers);
      case TILESET -> cels.readTileset(chunk);
      case TAGS -> readTags(chunk);
      case SLICE -> readSlice(chunk);
      default -> {}
    }
  }

  private void readTags(Bytes chunk) {
    int count = chunk.word();
    chunk.skip(8);
    for (int i = 0; i < count; i++) {
      // Aseprite itself opens a file whose tags run past its frames.
      int from = Math.min(chunk.word(), frameCount - 1);
      int to = Math.min(chunk.word(), frameCount - 1);
      Marks.Order order = Marks.Order.values()[chunk.unsignedByte() & 3];
      int passes = chunk.word();
      marks.addTag(chunk.skip(10).text(), from, to, order, passes);
    }
  }

  private void readSlice(Bytes chunk) {
    int keys = chunk.integer();
    int flags = chunk.integer();
    String name = chunk.skip(4).text();
    for (int i = 0; i < keys; i++) {
      int frame = chunk.integer();
      Rect bounds = new Rect(chunk.integer(), chunk.integer(), chunk.integer(), chunk.integer());
      chunk.skip((flags & NINE_PATCH) == 0 ? 0 : 16);
      Point pivot = (flags & HAS_PIVOT) == 0 ? null : new Point(chunk.integer(), chunk.integer());
      marks.addSlice(name, frame, bounds, pivot);
    }
  }
}
