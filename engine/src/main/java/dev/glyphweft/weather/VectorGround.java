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

/** The loop of {@link GroundRow} with the Vector API. */
final class VectorGround {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Byte> BYTES =
      VectorSpecies.of(byte.class, VectorShape.forBitSize(Math.max(64, 8 * INTS.length())));

  private VectorGround() {}

  /** Returns how many cells it did. */
  static int paint(GroundRow row, int[] colours) {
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
      IntVector colour = IntVector.fromArray(INTS, colours, at);
      IntVector level =
          IntVector.broadcast(INTS, GroundRow.TOP_LEVEL).blend(levels.and(255), ground);
      IntVector green = colour.lanewise(ASHR, 8).and(255);
      IntVector snow =
          IntVector.broadcast(INTS, row.snowLevel + 32)
              .sub(level)
              .sub(green.lanewise(ASHR, 2))
              .mul(GroundRow.SNOW_EDGE)
              .max(0)
              .min(GroundRow.SNOW_MOST)
              .blend(0, wall);
      IntVector shade =
          IntVector.broadcast(INTS, 255)
              .sub(level)
              .lanewise(ASHR, 5)
              .add(IntVector.broadcast(INTS, 150).sub(green).lanewise(ASHR, 2))
              .max(0);
      IntVector depth = IntVector.broadcast(INTS, row.waterLevel).sub(level);
      IntVector water = depth.mul(GroundRow.PUDDLE_EDGE).max(0).min(GroundRow.PUDDLE_MOST);
      IntVector rim = depth.add(8).mul(4).max(0).min(32);
      IntVector kept = whole.sub(row.damp).sub(rim).mul(whole.sub(water)).lanewise(ASHR, 8);
      IntVector redBlue =
          colour
              .and(0xFF00FF)
              .mul(kept)
              .add(water.mul(GroundRow.PUDDLE & 0xFF00FF))
              .lanewise(LSHR, 8)
              .and(0xFF00FF);
      green = green.mul(kept).add(water.mul(GroundRow.PUDDLE >> 8 & 255)).lanewise(ASHR, 8);

      IntVector bare = whole.sub(snow);
      redBlue =
          redBlue
              .mul(bare)
              .add(shade.mul(-0x30001).add(GroundRow.SNOW & 0xFF00FF).mul(snow))
              .lanewise(LSHR, 8);
      green = green.mul(bare).add(shade.mul(-2).add(GroundRow.SNOW >> 8 & 255).mul(snow));
      colour
          .blend(colour.and(0xFF000000).or(redBlue.and(0xFF00FF)).or(green.and(0xFF00)), open)
          .intoArray(colours, at);
    }
    return i;
  }
}
