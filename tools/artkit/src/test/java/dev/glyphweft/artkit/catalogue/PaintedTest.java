package dev.glyphweft.artkit.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.anim.AnimationFrame;
import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.artkit.KitBuilder;
import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.content.Assets;
import dev.glyphweft.font.CellFont;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaintedTest {
  private static final CellFont FONT = CellFont.builtIn(CellFont.ART_CELL);

  @TempDir Path folder;

  @Test
  void theFilesDoNotDependOnThreadsOrLocale() {
    List<KitItem> items =
        Catalogues.select(
            List.of("flat", "spaceship/art/rocks/small", "factory/art/joins", "village/art/walls"));
    Map<String, byte[]> alone = new KitBuilder(FONT, 1).build(items).all();
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR"));
      assertThat(new KitBuilder(FONT, 5).build(items).all())
          .usingRecursiveComparison()
          .isEqualTo(alone);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void theCourierAndHerSwordMatchFrameForFrame() throws IOException {
    new KitBuilder().build(Catalogues.select(List.of("platformer/anim"))).writeTo(folder);

    try (Assets assets = new Assets(List.of(folder))) {
      AnimationSet body = assets.animation("anim/courier.gwanim");
      AnimationSet sword = assets.animation("anim/courier_sword.gwanim");
      assertThat(body.names())
          .containsExactlyInAnyOrder("idle", "walk", "run", "jump", "fall", "land", "attack");
      assertThat(body.clips()).hasSize(3 * 5 + 4);
      body.clips()
          .forEach((key, clip) -> {
            assertThat(sword.clips().get(key).frames())
                .extracting(AnimationFrame::millis)
                .isEqualTo(clip.frames().stream().map(AnimationFrame::millis).toList());
            assertThat(clip.frames())
                .allMatch(frame -> frame.load(assets).sockets().containsKey("head"));
          });
      assertThat(assets.problems()).isEmpty();
    }
  }
}
