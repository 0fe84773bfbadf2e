package dev.glyphweft.cli.art;

import dev.glyphweft.anim.AnimationClip;
import dev.glyphweft.anim.AnimationSet;
import dev.glyphweft.anim.ClipKey;
import dev.glyphweft.art.GlyphArt;
import dev.glyphweft.artkit.sheet.ContactSheet;
import dev.glyphweft.asset.AssetPath;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.tooling.LooseFiles;
import dev.glyphweft.tooling.Rendering;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gw art sheet}. */
@Command(
    name = "sheet",
    description = "Draws art side by side, or every frame of animation sets, as the engine does.")
final class SheetCommand extends ArtSubcommand {
  @Parameters(index = "0", paramLabel = "OUT.png", description = "The picture to write.")
  Path out = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PATH",
      description = "Art, a picture, a folder of .gwart files, a .gwanim set or a .gwmodel file.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--scale", paramLabel = "N", description = "Enlarges the sheet 1 to 16 times.")
  int scale = 1;

  @Option(
      names = "--width",
      paramLabel = "PIXELS",
      description = "Where rows break, before scaling (default: 900).")
  int width = 900;

  @Option(
      names = "--clips",
      split = ",",
      paramLabel = "CLIP",
      description = "Only these clips, such as walk or attack.right.")
  List<String> clips = new ArrayList<>();

  @Option(
      names = "--layer",
      paramLabel = "SET",
      description = "A .gwanim set to draw over each frame, such as a sword.")
  List<Path> layers = new ArrayList<>();

  @Option(
      names = "--background",
      paramLabel = "COLOUR",
      description = "Such as #202030 (default: grass green).")
  String background = ContactSheet.GRASS.toString();

  @Override
  public Integer call() {
    if (!AssetPath.extension(out.toString()).equals("png")) {
      throw misuse("The picture to write comes first, and ends in .png: not " + out);
    }
    if (scale < 1 || scale > 16 || width < 1) {
      throw misuse("--scale is 1 to 16, and --width at least 1.");
    }
    if (wouldReplaceArt()) {
      throw misuse(
          "The sheet would replace "
              + out
              + ", which seems to be one of the pictures to draw. Name the sheet first, or delete"
              + " the old one.");
    }
    Rgb colour =
        Rgb.parse(background)
            .orElseThrow(() -> misuse("--background must be a colour like #RRGGBB."));
    ContactSheet sheet = new ContactSheet(colour, width);
    try (LooseFiles art = new LooseFiles()) {
      paths.forEach(path -> add(sheet, path, art));
      sheet.draw(scale).savePng(out);
    } catch (IllegalArgumentException e) {
      throw misuse(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw BadFileException.of(out.toString(), e);
    }
    print(out.toString());
    return 0;
  }

  /**
   * With the sheet's name forgotten, *.png gives a folder's pictures in order, and the first is
   * lost.
   */
  private boolean wouldReplaceArt() {
    List<Path> all =
        Stream.concat(Stream.of(out), paths.stream())
            .map(path -> path.toAbsolutePath().normalize())
            .toList();
    List<String> names =
        all.stream().map(path -> path.toString().toLowerCase(Locale.ROOT)).toList();
    boolean asListed =
        paths.size() > 1
            && all.stream().map(Path::getParent).distinct().count() == 1
            && names.stream().allMatch(name -> name.endsWith(".png"))
            && (names.getFirst().equals(Collections.min(names))
                || all.getFirst().equals(Collections.min(all)));
    return Files.exists(out) && (asListed || all.lastIndexOf(all.getFirst()) > 0);
  }

  private void add(ContactSheet sheet, Path path, LooseFiles art) {
    if (!Files.isDirectory(path) && art.read(path, Rendering::isAnimated)) {
      addSet(sheet, path, art);
      return;
    }
    Collection<Path> files =
        Files.isDirectory(path) ? LooseFiles.artUnder(path).values() : List.of(path);
    if (files.isEmpty()) {
      throw new BadFileException(path.toString(), "has no .gwart files in it");
    }
    files.forEach(file -> sheet.add(stem(file), art.read(file, Rendering::still)));
  }

  private void addSet(ContactSheet sheet, Path path, LooseFiles art) {
    AnimationSet set = art.animation(path);
    layers.forEach(art::animation);
    for (String wanted : clips) {
      if (set.clips().keySet().stream().noneMatch(key -> names(wanted, key))) {
        throw misuse(
            path
                + " has no clip "
                + Spelling.quote(wanted)
                + ". It has "
                + String.join(", ", set.names())
                + ".");
      }
    }
    set.clips()
        .forEach((key, clip) -> {
          if (clips.isEmpty() || clips.stream().anyMatch(wanted -> names(wanted, key))) {
            sheet.addFrames(
                key.toString(),
                IntStream.range(0, clip.frames().size())
                    .mapToObj(i -> frame(path, key, i, art))
                    .toList());
          }
        });
  }

  /** A layer with fewer frames holds its last, and one without the clip draws nothing. */
  private List<GlyphArt> frame(Path set, ClipKey key, int index, LooseFiles art) {
    List<GlyphArt> stack = new ArrayList<>();
    for (Path path : Stream.concat(Stream.of(set), layers.stream()).toList()) {
      AnimationClip clip = art.load(path, AnimationSet.class).clips().get(key);
      if (clip != null) {
        stack.add(
            clip.frames().get(Math.min(index, clip.frames().size() - 1)).load(art.storeOf(path)));
      }
    }
    return stack;
  }

  private static boolean names(String wanted, ClipKey key) {
    return wanted.equalsIgnoreCase(key.name()) || wanted.equalsIgnoreCase(key.toString());
  }
}
