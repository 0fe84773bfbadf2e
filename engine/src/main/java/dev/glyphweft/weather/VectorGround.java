package dev.glyphweft.weather;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.B2I;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.view.CellRecord;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The loops of {@link GroundRow} with the Vector API. Each returns how many cells it did. */
final class VectorGround {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Byte> BYTES =
      VectorSpecies.of(byte.class, VectorShape.forBitSize(Math.max(64, 8 * INTS.length())));

  private VectorGround() {}

  static int survey(GroundRow row) {
    IntVector whole = IntVector.broadcast(INTS, 256);
    int i = 0;
    for (int end = row.columns - BYTES.length(); i <= end; i += INTS.length()) {
      int at = row.first + i;
      IntVector flags =
          (IntVector) ByteVector.fromArray(BYTES, row.flags, at).convertShape(B2I, INTS, 0);
      IntVector surface =
          (IntVector) ByteVector.fromArray(BYTES, row.surfaces, at).convertShape(B2I, INTS, 0);
      IntVector levels =
          (IntVector) ByteVector.fromArray(BYTES, row.levels, i).convertShape(B2I, INTS, 0);
      VectorMask<Integer> ground = surface.eq(CellRecord.GROUND);
      VectorMask<Integer> wall = surface.eq(CellRecord.WALL);
      VectorMask<Integer> open =
          ground.or(wall).or(surface.eq(CellRecord.TOP)).and(flags.and(CellBuffer.GLOW).eq(0));
      IntVector level =
          IntVector.broadcast(INTS, GroundRow.TOP_LEVEL).blend(levels.and(255), ground);
      IntVector depth = IntVector.broadcast(INTS, row.waterLevel).sub(level);
      IntVector water = depth.mul(GroundRow.PUDDLE_EDGE).max(0).min(GroundRow.PUDDLE_MOST);
      IntVector rim = depth.add(8).mul(4).max(0).min(32);
      whole
          .blend(whole.sub(row.damp).sub(rim).mul(whole.sub(water)).lanewise(ASHR, 8), open)
          .intoArray(row.kept, i);
      IntVector.zero(INTS).blend(water, open).intoArray(row.water, i);
      IntVector.broadcast(INTS, GroundRow.BARE)
          .blend(level, open.andNot(wall))
          .intoArray(row.lie, i);
    }
    return i;
  }

  static int wet(GroundRow row, int[] colours) {
    int i = 0;
    for (int end = row.columns - INTS.length(); i <= end; i += INTS.length()) {
      IntVector colour = IntVector.fromArray(INTS, colours, row.first + i);
      IntVector kept = IntVector.fromArray(INTS, row.kept, i);
      IntVector water = IntVector.fromArray(INTS, row.water, i);
      IntVector redBlue =
          colour.and(0xFF00FF).mul(kept).add(water.mul(GroundRow.PUDDLE & 0xFF00FF));
      IntVector green = colour.and(0xFF00).mul(kept).add(water.mul(GroundRow.PUDDLE & 0xFF00));
      redBlue
          .and(0xFF00FF00)
          .or(green.and(0xFF0000))
          .lanewise(LSHR, 8)
          .or(colour.and(0xFF000000))
          .intoArray(colours, row.first + i);
    }
    return i;
  }

  static int cover(GroundRow row, int[] colours) {
    int i = 0;
    for (int end = row.columns - INTS.length(); i <= end; i += INTS.length()) {
      IntVector colour = IntVector.fromArray(INTS, colours, row.first + i);
      IntVector level = IntVector.fromArray(INTS, row.lie, i);
      IntVector tone = colour.lanewise(ASHR, 8).and(255);
      IntVector snow =
          IntVector.broadcast(INTS, row.snowLevel + 32)
              .sub(level)
              .sub(tone.lanewise(ASHR, 2))
              .mul(GroundRow.SNOW_EDGE)
              .max(0)
              .min(GroundRow.SNOW_MOST);
      IntVector shade =
          IntVector.broadcast(INTS, 255)
              .sub(level)
              .lanewise(ASHR, 5)
              .add(IntVector.broadcast(INTS, 150).sub(tone).lanewise(ASHR, 2))
              .max(0);
      IntVector white = shade.mul(-GroundRow.SNOW_SHADE).add(GroundRow.SNOW);
      IntVector bare = IntVector.broadcast(INTS, 256).sub(snow);
      IntVector redBlue = colour.and(0xFF00FF).mul(bare).add(white.and(0xFF00FF).mul(snow));
      IntVector green = colour.and(0xFF00).mul(bare).add(white.and(0xFF00).mul(snow));
      redBlue
          .and(0xFF00FF00)
          .or(green.and(0xFF0000))
          .lanewise(LSHR, 8)
          .or(colour.and(0xFF000000))
          .intoArray(colours, row.first + i);
    }
    return i;
  }
}
