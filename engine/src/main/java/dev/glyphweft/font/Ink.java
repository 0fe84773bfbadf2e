package dev.glyphweft.font;

import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import java.util.stream.IntStream;

/** A rectangle of pixels in row order, each holding its share of ink from 0 to 255. */
final class Ink {
  final Size size;
  final byte[] shares;

  Ink(Size size) {
    this(size, new byte[size.width() * size.height()]);
  }

  Ink(Size size, byte[] shares) {
    this.size = size;
    this.shares = shares;
  }

  /** Sets a pixel. One outside the rectangle is cut off. */
  void set(int x, int y, int share) {
    if (x >= 0 && x < size.width() && y >= 0 && y < size.height()) {
      shares[y * size.width() + x] = (byte) share;
    }
  }

  int get(int x, int y) {
    return shares[y * size.width() + x] & 0xFF;
  }

  boolean isGrey() {
    return IntStream.range(0, shares.length).anyMatch(i -> shares[i] != 0 && shares[i] != -1);
  }

  /** Returns the first row with ink, or the height if there is none. */
  int top() {
    return inkedRows().min().orElse(size.height());
  }

  /** Returns the row after the last with ink, or 0 if there is none. */
  int bottom() {
    return inkedRows().max().orElse(-1) + 1;
  }

  private IntStream inkedRows() {
    return IntStream.range(0, shares.length).filter(i -> shares[i] != 0).map(i -> i / size.width());
  }

  Ink crop(Rect area) {
    Ink part = new Ink(new Size(area.width(), area.height()));
    for (int y = 0; y < area.height(); y++) {
      for (int x = 0; x < area.width(); x++) {
        part.set(x, y, get(area.x() + x, area.y() + y));
      }
    }
    return part;
  }

  void draw(Ink other, int left, int top) {
    for (int y = 0; y < other.size.height(); y++) {
      for (int x = 0; x < other.size.width(); x++) {
        set(left + x, top + y, other.get(x, y));
      }
    }
  }

  /** Returns this moved to another baseline, squeezed on whichever side then lacks room. */
  Ink rebase(int from, int to) {
    Ink result = new Ink(size);
    int above = Math.max(0, from - top());
    int below = Math.max(0, bottom() - from);
    int roomAbove = Math.min(above, to);
    result.drawRows(this, from - above, above, to - roomAbove, roomAbove);
    result.drawRows(this, from, below, to, Math.min(below, size.height() - to));
    return result;
  }

  private void drawRows(Ink other, int first, int count, int at, int room) {
    if (room > 0) {
      Ink rows = other.crop(new Rect(0, first, size.width(), count));
      Size target = new Size(size.width(), room);
      draw(other.isGrey() ? rows.stretch(target) : rows.stretchSharply(target), 0, at);
    }
  }

  /** Returns this stretched to another size, each pixel the mean of the area that it covers. */
  Ink stretch(Size to) {
    Ink result = new Ink(to);
    int width = size.width();
    int height = size.height();
    for (int y = 0; y < to.height(); y++) {
      for (int x = 0; x < to.width(); x++) {
        long sum = 0;
        for (int row = y * height / to.height(); row * to.height() < (y + 1) * height; row++) {
          for (int at = x * width / to.width(); at * to.width() < (x + 1) * width; at++) {
            sum +=
                (long) get(at, row)
                    * overlap(at, to.width(), x, width)
                    * overlap(row, to.height(), y, height);
          }
        }
        result.set(x, y, (int) ((sum + shares.length / 2) / shares.length));
      }
    }
    return result;
  }

  /** Returns this stretched to another size with every pixel either blank or fully inked. */
  Ink stretchSharply(Size to) {
    Size larger =
        new Size(Math.max(size.width(), to.width()), Math.max(size.height(), to.height()));
    Ink sampled = new Ink(larger);
    for (int y = 0; y < larger.height(); y++) {
      for (int x = 0; x < larger.width(); x++) {
        int fromX = (2 * x + 1) * size.width() / (2 * larger.width());
        sampled.set(x, y, get(fromX, (2 * y + 1) * size.height() / (2 * larger.height())));
      }
    }
    // Shrinking by samples would drop whole strokes, so it goes by area.
    Ink result = sampled.stretch(to);
    for (int i = 0; i < result.shares.length; i++) {
      result.shares[i] = (byte) ((result.shares[i] & 0xFF) >= 104 ? 255 : 0);
    }
    return result;
  }

  private static int overlap(int first, int firstLength, int second, int secondLength) {
    return Math.min((first + 1) * firstLength, (second + 1) * secondLength)
        - Math.max(first * firstLength, second * secondLength);
  }
}
