package dev.glyphweft.cli.art;

import dev.glyphweft.artkit.KitFiles;
import dev.glyphweft.artkit.KitItem;
import dev.glyphweft.artkit.catalogue.Catalogues;
import dev.glyphweft.cli.Subcommand;
import dev.glyphweft.format.BadFileException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What the kit's commands share: choosing its art and writing it. */
abstract class ArtSubcommand extends Subcommand {
  final List<KitItem> select(List<String> selectors) {
    try {
      return Catalogues.select(selectors);
    } catch (IllegalArgumentException e) {
      throw misuse(String.valueOf(e.getMessage()));
    }
  }

  final void write(KitFiles files, Path folder) {
    try {
      files.writeTo(folder);
    } catch (IOException e) {
      throw BadFileException.of(folder.toString(), e);
    }
    print(files.all().size() + " files in " + folder);
  }

  /** Returns a file's name without its folder or extension. */
  static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
  }
}
