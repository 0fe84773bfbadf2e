package dev.glyphweft.fit;

import dev.glyphweft.fit.Repertoire.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Shapes in an order where each differs little from the one before. A sum over a shape's ink then
 * follows from the last one by adding and taking away a pixel or two.
 */
final class Tour {
  final Shape[] stops;

  /** How many pixels each stop inks. */
  final int[] inks;

  /** The pixels that change, in order. Pixel p is added as p, and taken away as area + p. */
  final int[] steps;

  /** For each stop, how many steps have been taken on reaching it. */
  final int[] arrivals;

  /** For each stop, 1 / (N n (N - n)), where it inks n of the N pixels. */
  final double[] weights;

  Tour(List<Shape> shapes, int area) {
    stops = new Shape[shapes.size()];
    inks = new int[stops.length];
    arrivals = new int[stops.length];
    List<Shape> left = new ArrayList<>(shapes);
    IntStream.Builder path = IntStream.builder();
    BitSet here = new BitSet();
    int taken = 0;
    for (int stop = 0; stop < stops.length; stop++) {
      Shape next = left.remove(nearest(here, left));
      BitSet changed = difference(here, next.inked());
      changed.stream().forEach(pixel -> path.add(next.inked().get(pixel) ? pixel : area + pixel));
      taken += changed.cardinality();
      here = next.inked();
      stops[stop] = next;
      inks[stop] = here.cardinality();
      arrivals[stop] = taken;
    }
    steps = path.build().toArray();
    weights = Arrays.stream(inks).mapToDouble(n -> 1.0 / (area * n * (area - n))).toArray();
  }

  private static int nearest(BitSet here, List<Shape> shapes) {
    int nearest = 0;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < shapes.size(); i++) {
      int distance = difference(here, shapes.get(i).inked()).cardinality();
      if (distance < least) {
        least = distance;
        nearest = i;
      }
    }
    return nearest;
  }

  private static BitSet difference(BitSet one, BitSet other) {
    BitSet changed = (BitSet) one.clone();
    changed.xor(other);
    return changed;
  }
}
