package dev.glyphweft.importers.aseprite;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.math.Point;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A file's layers and groups, from the bottom up, and the merging of one frame's cels. */
final class LayerStack {
  private static final int LAYERS_HAVE_OPACITY = 1;
  private static final int GROUPS_MERGE_FIRST = 2;

  private static final int VISIBLE = 1;
  private static final int BACKGROUND = 8;
  private static final int REFERENCE = 64;

  private static final int GROUP = 1;
  private static final int TILES = 2;

  private static final int DEEPEST = 32;

  /** Links let a small file draw the same pixels without end. */
  private static final long MOST_DRAWN = 4L * Picture.MAX_PIXELS;

  /** A layer, with the groups that are merged on their own round it, the outermost first. */
  record Layer(
      int index,
      boolean shown,
      boolean background,
      BlendMode mode,
      int opacity,
      int tileset,
      List<Integer> groups) {}

  private final String name;
  private final Size size;
  private final int fileFlags;
  private final List<Layer> layers = new ArrayList<>();
  private final List<Layer> open = new ArrayList<>();
  private long drawn;

  LayerStack(String name, Size size, int fileFlags) {
    this.name = name;
    this.size = size;
    this.fileFlags = fileFlags;
  }

  int count() {
    return layers.size();
  }

  Layer get(int index) {
    return layers.get(index);
  }

  void read(Bytes chunk) {
    int flags = chunk.word();
    int type = chunk.word();
    int level = chunk.word();
    int mode = chunk.skip(4).word();
    int opacity = chunk.unsignedByte();
    String title = Spelling.quote(chunk.skip(3).text());
    if (level > open.size() || mode >= BlendMode.values().length) {
      throw chunk.damaged("the layer " + title + " has an unknown group or blend mode");
    }
    if (level > DEEPEST) {
      throw new BadFileException(name, "nests groups past the limit of " + DEEPEST);
    }
    open.subList(level, open.size()).clear();
    Layer layer =
        new Layer(
            layers.size(),
            (flags & (VISIBLE | REFERENCE)) == VISIBLE && open.stream().allMatch(Layer::shown),
            (flags & BACKGROUND) != 0,
            BlendMode.values()[mode],
            (fileFlags & LAYERS_HAVE_OPACITY) == 0 ? 255 : opacity,
            type == TILES ? chunk.integer() : -1,
            (fileFlags & GROUPS_MERGE_FIRST) == 0
                ? List.of()
                : open.stream().map(Layer::index).toList());
    layers.add(layer);
    if (type == GROUP) {
      open.add(layer);
    }
  }

  Picture merge(Collection<Cels.Cel> cels) {
    return merge(cels.stream().filter(cel -> get(cel.layer()).shown()).toList(), 0);
  }

  private Picture merge(List<Cels.Cel> cels, int depth) {
    Map<Integer, List<Cels.Cel>> groups = new TreeMap<>();
    List<Cels.Cel> siblings = new ArrayList<>();
    for (Cels.Cel cel : cels) {
      List<Integer> around = get(cel.layer()).groups();
      (depth < around.size()
              ? groups.computeIfAbsent(around.get(depth), _ -> new ArrayList<>())
              : siblings)
          .add(cel);
    }
    groups.forEach((group, inside) ->
        siblings.add(new Cels.Cel(group, Point.ZERO, 255, 0, () -> merge(inside, depth + 1))));
    siblings.sort(
        Comparator.<Cels.Cel>comparingInt(cel -> cel.layer() + cel.lift())
            .thenComparingInt(Cels.Cel::lift));
    Picture canvas = new Picture(size.width(), size.height());
    siblings.forEach(cel -> draw(cel, canvas));
    return canvas;
  }

  private void draw(Cels.Cel cel, Picture canvas) {
    Picture pixels = cel.pixels().get();
    drawn += pixels.pixels().length;
    if (drawn > MOST_DRAWN) {
      throw new BadFileException(name, "draws past the limit of " + MOST_DRAWN + " pixels in all");
    }
    Layer layer = get(cel.layer());
    int opacity = (cel.opacity() * layer.opacity() + 127) / 255;
    Rect area =
        new Rect(cel.at().x(), cel.at().y(), pixels.width(), pixels.height())
            .intersect(new Rect(0, 0, size.width(), size.height()));
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        int colour = pixels.get(x - cel.at().x(), y - cel.at().y());
        int alpha = (Argb.alpha(colour) * opacity + 127) / 255;
        canvas.set(x, y, layer.mode().over(Argb.withAlpha(colour, alpha), canvas.get(x, y)));
      }
    }
  }
}
