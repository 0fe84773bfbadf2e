package dev.glyphweft.artkit.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.content.Assets;
import dev.glyphweft.format.BadFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArtCacheTest {
  private static final String COIN =
      "{\"schemaVersion\": 1, \"build\": [\"adventure/art/items/coin\"]}";

  @TempDir Path folder;

  @Test
  void artIsBuiltOnceAndFoundByWhatWasOrdered() throws IOException {
    Path first = assetsFor(COIN);
    Files.writeString(first.resolve("witness"), "");
    Path again =
        assetsFor("\ufeff{\r\n // coins\r\n \"build\": \"adventure/art/items/coin\",\r\n}\r\n");
    assertThat(again.resolve("witness")).exists();
    assertThat(again.resolve("art/items/coin.gwart")).isNotEmptyFile();
    assertThat(assetsFor(COIN.replace("coin", "gem"))).isNotEqualTo(first);
  }

  @Test
  void anotherCellSizeIsAnotherEntry() throws IOException {
    Path pixels = assetsFor(COIN.replace("]}", "], \"cell\": [1, 1]}"));
    assertThat(pixels).isNotEqualTo(assetsFor(COIN));
    try (Assets assets = new Assets(List.of(pixels))) {
      assertThat(assets.load("art/items/coin.gwart", GlyphArt.class).width()).isGreaterThan(28);
    }
  }

  @Test
  void buildersThatRaceGetOneWholeEntry() throws IOException {
    Path order = Files.writeString(folder.resolve(KitOrder.FILE_NAME), COIN);
    List<CompletableFuture<Path>> racers =
        Stream.generate(() ->
                CompletableFuture.supplyAsync(
                    () -> new ArtCache(folder.resolve("cache")).assetsFor(order),
                    task -> new Thread(task).start()))
            .limit(4)
            .toList();
    assertThat(racers.stream().map(CompletableFuture::join).distinct())
        .singleElement()
        .satisfies(
            assets -> assertThat(assets.resolve("art/items/coin.gwcolors")).isNotEmptyFile());
    assertThat(folder.resolve("cache/art").toFile().list()).hasSize(1);
  }

  @Test
  void longUnusedEntriesGoAndOtherFilesStay() throws IOException {
    Path old = assetsFor(COIN).getParent();
    Path foreign = Files.createDirectory(old.resolveSibling("mine"));
    for (Path path : List.of(old.resolve("used"), foreign)) {
      Files.setLastModifiedTime(path, FileTime.fromMillis(86_400_000));
    }
    assetsFor(COIN.replace("coin", "gem"));
    assertThat(old).doesNotExist();
    assertThat(foreign).exists();
  }

  @Test
  void aWrongOrderIsNamedByLine() {
    assertThatThrownBy(() -> assetsFor("{\"build\": [\n\"adventure/art/items\",\n\"dungon\"]}"))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll("art.gwkit:3:", "Did you mean 'dungeon'?");
    assertThatThrownBy(() -> assetsFor(COIN.replace("1,", "2,")))
        .hasMessageContaining("schemaVersion");
  }

  @Test
  void aCacheThatCannotBeWrittenSaysWhatToSet() throws IOException {
    Files.writeString(folder.resolve("cache"), "a file in the way");
    assertThatThrownBy(() -> assetsFor(COIN))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining(ArtCache.VARIABLE);
  }

  private Path assetsFor(String order) throws IOException {
    return new ArtCache(folder.resolve("cache"))
        .assetsFor(Files.writeString(folder.resolve(KitOrder.FILE_NAME), order));
  }
}
