package dev.glyphweft.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.glyphweft.cell.Argb;
import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.font.Font;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Simd;
import dev.glyphweft.math.Size;
import dev.glyphweft.picture.Picture;
import dev.glyphweft.picture.PictureFiles;
import dev.glyphweft.raster.CellView;
import dev.glyphweft.raster.Kernel;
import dev.glyphweft.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlyphFitterTest {
  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);

  @ParameterizedTest
  @CsvSource({"3,4", "4,6", "6,8", "2,2", "5,7", "16,16", "32,32"})
  void equalsAnExhaustiveSearchOnOpaqueBlocks(int width, int height) {
    CellFont font = CellFont.builtIn(new Size(width, height));
    Picture blocks = blocks(font, 12_000 / (width * height) + 20, _ -> 255);
    CellBuffer plain = GlyphFitter.of(font, GlyphFitter.ASCII, Kernel.PLAIN).fit(blocks);
    CellBuffer vector = GlyphFitter.of(font, GlyphFitter.ASCII, Kernel.VECTOR).fit(blocks);

    assertLeastError(font, blocks, plain);
    assertThat(Simd.isAvailable()).isTrue();
    assertThat(vector.sameCells(plain)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"3,4", "6,8"})
  void equalsAnExhaustiveSearchOnSilhouettes(int width, int height) {
    CellFont font = CellFont.builtIn(new Size(width, height));
    Picture blocks = blocks(font, 500, random -> random.nextInt(3) == 0 ? 0 : 255);
    CellBuffer cells = GlyphFitter.of(font).fit(blocks);

    assertLeastError(font, blocks, cells);
    assertThat(Arrays.stream(cells.backgrounds()).map(Argb::alpha)).containsOnly(0, 255);
  }

  @Test
  void keepsAShadowsAlphaUnderASolidEdge() {
    Picture block = new Picture(3, 4);
    block.fill(Rgb.of(0, 0, 0, 90));
    for (int y = 0; y < 4; y++) {
      block.set(0, y, 0xFFC08040);
    }

    assertThat(seen(FONT, GlyphFitter.of(FONT).fit(block), 0)).isEqualTo(block.pixels());
  }

  @Test
  void losesNothingAtOneByOne() {
    CellFont font = CellFont.builtIn(new Size(1, 1));
    Picture picture = blocks(font, 5000, random -> 1 + random.nextInt(255));

    CellBuffer cells = GlyphFitter.of(font).fit(picture);

    assertThat(cells.backgrounds()).isEqualTo(picture.pixels());
    assertThat(cells.glyphs()).containsOnly(' ');
  }

  @Test
  void findsAgainEachGlyphOfASmoothFont() {
    Font soft =
        new Font() {
          @Override
          public boolean has(char character) {
            return true;
          }

          @Override
          public byte[] paint(char character, Size cell) {
            byte[] shares = new byte[cell.width() * cell.height()];
            new Random(character).nextBytes(shares);
            return shares;
          }

          @Override
          public boolean isSmooth() {
            return true;
          }
        };
    CellFont font = CellFont.of(new Size(6, 8), List.of(soft));
    CellBuffer drawn = new CellBuffer(94, 1);
    drawn.text(0, 0, GlyphFitter.ASCII.strip(), Rgb.of(255, 200, 0), Rgb.of(0, 30, 120));

    CellBuffer fitted = GlyphFitter.of(font).fit(CellView.snapshot(drawn, font));

    assertThat(fitted.glyphs()).isEqualTo(drawn.glyphs());
    assertThat(fitted.foreground(7, 0).green()).isCloseTo(200, within(1));
  }

  @Test
  void threadsGiveTheSameCellsAsSingleBlocks() {
    Picture picture = new Picture(700, 301);
    Random random = new Random(5);
    Arrays.setAll(picture.pixels(), _ -> random.nextInt() | 0xFF000000);
    CellBuffer whole = GlyphFitter.of(FONT).fit(picture);

    CellBuffer single = new CellBuffer(234, 76);
    BlockFitter fitter = GlyphFitter.of(FONT).blocks();
    for (int i = 0; i < single.glyphs().length; i++) {
      fitter.submit(picture.crop(new Rect(i % 234 * 3, i / 234 * 4, 3, 4)).pixels(), single, i);
    }
    fitter.finish();

    assertThat(whole.sameCells(single)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"3,4", "6,8", "16,16"})
  void vectorsGiveTheSameCellsForWholePictures(int width, int height) throws IOException {
    CellFont font = CellFont.builtIn(new Size(width, height));
    for (String name : List.of("photos/chelsea.png", "scenes/cyberpunk_street_foreground.png")) {
      Picture picture =
          PictureFiles.decode(name, Files.readAllBytes(Needs.corpus("images/" + name))).first();

      CellBuffer plain = GlyphFitter.of(font, GlyphFitter.ASCII, Kernel.PLAIN).fit(picture);
      CellBuffer vector = GlyphFitter.of(font, GlyphFitter.ASCII, Kernel.VECTOR).fit(picture);

      assertThat(vector.sameCells(plain)).as(name).isTrue();
    }
  }

  @Test
  void usesOnlyTheGlyphsGiven() {
    CellBuffer cells = GlyphFitter.of(FONT, "/\\").fit(blocks(FONT, 200, _ -> 255));

    assertThat(cells.glyphs()).containsOnly(' ', '/', '\\');
  }

  /** One block under another, from nearly flat, where rounding decides, to black and white. */
  private static Picture blocks(CellFont font, int count, ToIntFunction<Random> alpha) {
    int area = font.cell().width() * font.cell().height();
    Picture picture = new Picture(font.cell().width(), font.cell().height() * count);
    Random random = new Random(area);
    for (int block = 0; block < count; block++) {
      int spread = new int[] {1, 2, 8, 60, 255, 5000}[block % 6];
      int[] base = random.ints(3, 0, 256).toArray();
      for (int i = 0; i < area; i++) {
        int pixel = alpha.applyAsInt(random);
        for (int level : base) {
          pixel = pixel << 8 | Math.clamp(level + random.nextInt(-spread, spread + 1), 0, 255);
        }
        picture.pixels()[block * area + i] = pixel;
      }
    }
    return picture;
  }

  private static void assertLeastError(CellFont font, Picture blocks, CellBuffer cells) {
    int area = font.cell().width() * font.cell().height();
    for (int index = 0; index < cells.height(); index++) {
      int[] block = Arrays.copyOfRange(blocks.pixels(), index * area, (index + 1) * area);
      double least = Double.POSITIVE_INFINITY;
      for (char glyph : GlyphFitter.ASCII.toCharArray()) {
        byte[] shape = font.shape(glyph);
        int paper = bestColour(block, shape, false, false);
        int ink = bestColour(block, shape, true, paper != 0);
        least = Math.min(least, error(block, paint(shape, ink, paper)));
      }
      assertThat(error(block, seen(font, cells, index))).as("block " + index).isEqualTo(least);
    }
  }

  /** Clear for a side that is mostly clear, or else the better level round each channel's mean. */
  private static int bestColour(int[] block, byte[] shape, boolean inked, boolean solid) {
    int[] side =
        IntStream.range(0, block.length)
            .filter(i -> (shape[i] != 0) == inked && block[i] < 0)
            .map(i -> block[i])
            .toArray();
    int colour = 0xFF000000;
    for (int shift = 0; shift < 24 && side.length > 0; shift += 8) {
      int sum = 0;
      for (int pixel : side) {
        sum += pixel >> shift & 0xFF;
      }
      int below = sum / side.length;
      int worseAbove = 0;
      for (int pixel : side) {
        int miss = below - (pixel >> shift & 0xFF);
        worseAbove += (miss + 1) * (miss + 1) - miss * miss;
      }
      colour |= (worseAbove < 0 ? below + 1 : below) << shift;
    }
    long count = IntStream.range(0, shape.length).filter(i -> (shape[i] != 0) == inked).count();
    return solid || (side.length > 0 && 2L * side.length >= count) ? colour : 0;
  }

  private static int[] seen(CellFont font, CellBuffer cells, int index) {
    return paint(
        font.shape(cells.glyphs()[index]), cells.foregrounds()[index], cells.backgrounds()[index]);
  }

  private static int[] paint(byte[] shape, int ink, int paper) {
    int[] pixels = new int[shape.length];
    Arrays.setAll(pixels, i -> shape[i] == 0 ? paper : Argb.over(ink, paper));
    return pixels;
  }

  private static double error(int[] wanted, int[] seen) {
    double sum = 0;
    for (int i = 0; i < wanted.length; i++) {
      sum += GlyphFitter.error(wanted[i], seen[i]);
    }
    return sum;
  }
}
