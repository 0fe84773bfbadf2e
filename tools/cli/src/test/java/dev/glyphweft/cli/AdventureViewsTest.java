package dev.glyphweft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.format.EnumNames;
import dev.glyphweft.settings.ViewKind;
import dev.glyphweft.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Plays the adventure in each view and compares its opening with the picture in the docs. After a
 * change to the look, {@code -Dpictures=accept} replaces those; look at them before committing.
 */
class AdventureViewsTest {
  private static final int CHANNEL_TOLERANCE = 8;

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(ViewKind.class)
  void itPassesItsCheckAndLooksLikeItsReferencePicture(ViewKind view) throws IOException {
    Program.Outcome played =
        Program.gw(
            folder,
            "play",
            "adventure",
            "--view",
            EnumNames.of(view),
            "--window=960x540",
            "--scale=1",
            "--user-dir=player");
    assertThat(played.exitCode()).as(played.err()).isZero();
    assertThat(played.err()).doesNotContain("ERROR", "WARNING");

    Path drawn = folder.resolve("player/screenshots/hamlet.png");
    Path reference = Needs.home().resolve("docs/images/adventure-" + EnumNames.of(view) + ".png");
    if ("accept".equals(System.getProperty("pictures"))) {
      Files.copy(drawn, reference, StandardCopyOption.REPLACE_EXISTING);
    }
    int[] ours = pixels(drawn);
    int[] theirs = pixels(reference);
    assertThat(IntStream.range(0, ours.length).filter(i -> differ(ours[i], theirs[i])).count())
        .as("pixels unlike " + reference)
        .isLessThan(ours.length / 1000);
  }

  private static boolean differ(int a, int b) {
    return IntStream.of(0, 8, 16)
        .anyMatch(shift -> Math.abs((a >> shift & 255) - (b >> shift & 255)) > CHANNEL_TOLERANCE);
  }

  private static int[] pixels(Path file) throws IOException {
    return ImageIO.read(file.toFile()).getRGB(0, 0, 960, 540, null, 0, 960);
  }
}
