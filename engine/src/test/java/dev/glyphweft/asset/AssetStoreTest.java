package dev.glyphweft.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.content.Assets;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetStoreTest {
  @TempDir Path folder;
  private Assets assets;

  @BeforeEach
  void open() {
    assets = new Assets(List.of(folder.resolve("base"), folder.resolve("mod")));
  }

  @Test
  void aPathMeansTheSameWithBackslashesOrInAnotherLetterCase() throws IOException {
    write("base/Art/Héro 勇者.gwart", "ab");
    assertThat(assets.art("art\\HE\u0301RO 勇者.GWART"))
        .isSameAs(assets.art("Art/Héro 勇者.gwart"))
        .isNotSameAs(GlyphArt.PLACEHOLDER);
    assertThat(assets.findArt("art")).containsExactly("Art/Héro 勇者.gwart");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../secret.txt",
        "a/../../secret.txt",
        "..\\secret.txt",
        "/etc/hostname",
        "C:\\secret.txt"
      })
  void nothingOutsideTheFoldersCanBeRead(String path) throws IOException {
    write("secret.txt", "x");
    write("base/a/b.txt", "x");
    assertThatThrownBy(() -> assets.readText(path))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining("assets folder");
  }

  @Test
  void aMissingFileIsToldWithTheNameThatWasLikelyMeant() throws IOException {
    write("base/art/hero.gwart", "ab");
    write("mod/art/tree.gwart", "ab");
    Stream.of("art/heor.gwart", "Art/Trees.gwart", "art/wolf.gwart", "none/hero.gwart")
        .forEach(assets::art);
    assertThat(assets.problems())
        .map(Object::toString)
        .containsExactly(
            "art/heor.gwart: does not exist. Did you mean 'hero.gwart'?",
            "Art/Trees.gwart: does not exist. Did you mean 'tree.gwart'?",
            "art/wolf.gwart: does not exist",
            "none/hero.gwart: does not exist");
  }

  @Test
  void artThatIsBrokenAtStartLoadsOnceItIsMended() throws IOException {
    write("base/a.gwart", "ab");
    write("base/a.gwcolors", "{\n\"pivot\": 3}");
    assertThat(assets.art("a.gwart")).isSameAs(GlyphArt.PLACEHOLDER);
    assertThat(assets.problems()).singleElement().asString().startsWith("a.gwcolors:2: \"pivot\"");

    write("base/a.gwcolors", "{}");
    assets.checkForChanges();
    assertThat(glyphs()).isEqualTo("ab");
    assertThat(assets.problems()).isEmpty();
  }

  @Test
  void artThatIsDeletedKeepsItsLastVersionUntilItIsMadeAgain() throws IOException {
    write("base/a.gwart", "ab");
    assertThat(glyphs()).isEqualTo("ab");
    Files.delete(folder.resolve("base/a.gwart"));
    assets.checkForChanges();
    assertThat(glyphs()).isEqualTo("ab");
    assertThat(assets.problems()).hasSize(1);

    write("base/a.gwart", "cde");
    assets.checkForChanges();
    assertThat(glyphs()).isEqualTo("cde");
  }

  @Test
  void aSaveByRenameIsSeenEvenWithTheSameSizeAndTime() throws IOException {
    Path art = write("base/a.gwart", "ab");
    assertThat(glyphs()).isEqualTo("ab");
    Path draft =
        Files.setLastModifiedTime(write("base/a.tmp", "cd"), Files.getLastModifiedTime(art));
    Files.move(draft, art, StandardCopyOption.ATOMIC_MOVE);
    assets.checkForChanges();
    assertThat(glyphs()).isEqualTo("cd");
  }

  @Test
  void aLaterFolderStartingToOverrideAFileIsAChangeThatFollowersHear() throws IOException {
    write("base/rules.txt", "old");
    List<String> heard = new ArrayList<>();
    assets.follow(heard, (owner, changed) -> owner.addAll(changed));
    assertThat(assets.readText("rules.txt").text()).isEqualTo("old");

    write("mod/rules.txt", "\uFEFFnew");
    assets.checkForChanges();
    assertThat(heard).containsExactly("rules.txt");
    assertThat(assets.readText("rules.txt").text()).isEqualTo("new");
  }

  @Test
  void anyAssetMayHaveASidecarButSettingsThatItsKindLacksAreNotIgnored() throws IOException {
    write("base/a.gwart", "ab");
    write("base/a.gwart.import", "{\"schemaVersion\": 1}");
    assertThat(glyphs()).isEqualTo("ab");
    write("base/a.gwart.import", "{\"scale\": 2}");
    assets.checkForChanges();
    assertThat(assets.problems())
        .singleElement()
        .asString()
        .startsWith("a.gwart.import:1: \"scale\" is not a known field");
  }

  private String glyphs() {
    return assets.art("a.gwart").cells().rowText(0);
  }

  private Path write(String path, String text) throws IOException {
    WholeFile.write(folder.resolve(path), text);
    return folder.resolve(path);
  }
}
