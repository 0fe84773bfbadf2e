package dev.glyphweft.cli.fontfit;

import dev.glyphweft.fit.GlyphFitter;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How well a 3x4 font fits some pictures. The same pictures always give the same answers. */
public final class FontFit {
  /** The letters that the 3x4 font gives up to shapes for art. */
  public static final String EDGE_PIECES = "ADGHIKOQRSVWXbcfgiknptxy";

  private static final int BLOCKS = 24_000;

  /** Every shape is tried on this many blocks, and only the most promising on them all. */
  private static final int BLOCKS_FOR_TRIALS = 1500;

  private static final int SHORTLIST = 200;

  private final CellFont font;
  private final BlockSample sample;
  private final Map<Integer, float[]> errors = new ConcurrentHashMap<>();

  /** Samples at least one picture. */
  public FontFit(CellFont font, List<Picture> pictures) {
    this.font = font;
    sample = BlockSample.of(pictures, BLOCKS);
  }

  /** Returns how many blocks are measured. Flat ones are not. */
  public int blocks() {
    return sample.size();
  }

  /** Returns the font's own edge pieces. */
  public List<Integer> pieces() {
    return EDGE_PIECES.chars().mapToObj(glyph -> Shapes.of(font, (char) glyph)).toList();
  }

  /** Returns the PSNR in decibels of the font's other glyphs together with these pieces. */
  public double psnr(List<Integer> pieces) {
    float[] least = leastErrors(Stream.concat(characters(), pieces.stream()), this::errors);
    double mean = sumOfLeast(least, least, least) / (3.0 * Shapes.AREA * least.length);
    return 10 * StrictMath.log10(255 * 255 / mean);
  }

  /**
   * Returns the edge pieces that serve best beside the other glyphs, each with its mirror image,
   * the most useful first.
   */
  public List<Integer> suggest() {
    List<Integer> shortlist = shortlist();
    List<Integer> chosen = fill(new ArrayList<>(), shortlist);
    // An early choice may have been overtaken by later ones, so each is dropped in turn.
    for (boolean improved = true; improved; ) {
      improved = false;
      for (int shape : List.copyOf(chosen)) {
        List<Integer> others = new ArrayList<>(chosen);
        others.removeAll(List.of(shape, Shapes.mirror(shape)));
        List<Integer> trial = fill(others, shortlist);
        if (psnr(trial) > psnr(chosen)) {
          chosen = trial;
          improved = true;
        }
      }
    }
    return chosen;
  }

  /** Draws pieces side by side, as the font's file does. */
  public static String draw(List<Integer> pieces) {
    return Shapes.draw(pieces);
  }

  private List<Integer> fill(List<Integer> chosen, List<Integer> shortlist) {
    while (chosen.size() < EDGE_PIECES.length()) {
      float[] least = leastErrors(Stream.concat(characters(), chosen.stream()), this::errors);
      List<Integer> candidates =
          shortlist.stream()
              .filter(shape -> !chosen.contains(shape))
              .filter(shape -> chosen.size() + withMirror(shape).size() <= EDGE_PIECES.length())
              .toList();
      chosen.addAll(withMirror(byWorth(candidates, least, this::errors).getFirst()));
    }
    return chosen;
  }

  private List<Integer> shortlist() {
    BlockSample few = sample.everyNth(Math.ceilDiv(sample.size(), BLOCKS_FOR_TRIALS));
    List<Integer> all =
        IntStream.range(1, Shapes.FULL).filter(s -> s <= Shapes.mirror(s)).boxed().toList();
    List<Integer> ranked = byWorth(all, leastErrors(characters(), few::errors), few::errors);
    // Shapes that are their own mirror images all stay, so that an odd place can be filled.
    return IntStream.range(0, ranked.size())
        .filter(i -> i < SHORTLIST || withMirror(ranked.get(i)).size() == 1)
        .mapToObj(ranked::get)
        .toList();
  }

  /** Sorts shapes by the error that each and its mirror image save for a place in the font. */
  private static List<Integer> byWorth(
      List<Integer> shapes, float[] least, IntFunction<float[]> errorsOf) {
    double before = sumOfLeast(least, least, least);
    double[] worth =
        shapes.parallelStream()
            .mapToDouble(shape ->
                (before
                        - sumOfLeast(
                            least, errorsOf.apply(shape), errorsOf.apply(Shapes.mirror(shape))))
                    / withMirror(shape).size())
            .toArray();
    return IntStream.range(0, worth.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -worth[i]))
        .map(shapes::get)
        .toList();
  }

  private Stream<Integer> characters() {
    return GlyphFitter.ASCII
        .chars()
        .filter(glyph -> EDGE_PIECES.indexOf(glyph) < 0)
        .mapToObj(glyph -> Shapes.of(font, (char) glyph));
  }

  private float[] errors(int shape) {
    float[] known = errors.get(shape);
    if (known == null) {
      known = sample.errors(shape);
      errors.put(shape, known);
    }
    return known;
  }

  private static List<Integer> withMirror(int shape) {
    return shape == Shapes.mirror(shape) ? List.of(shape) : List.of(shape, Shapes.mirror(shape));
  }

  private static float[] leastErrors(Stream<Integer> shapes, IntFunction<float[]> errorsOf) {
    float[] least = errorsOf.apply(0).clone();
    for (int shape : shapes.toList()) {
      float[] errors = errorsOf.apply(shape);
      for (int i = 0; i < least.length; i++) {
        least[i] = Math.min(least[i], errors[i]);
      }
    }
    return least;
  }

  private static double sumOfLeast(float[] one, float[] other, float[] third) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += Math.min(one[i], Math.min(other[i], third[i]));
    }
    return sum;
  }
}
