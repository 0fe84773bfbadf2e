package dev.glyphweft.cli.art;

import picocli.CommandLine.Command;

/** {@code gw art}: the parent of the commands that make glyph art. */
@Command(
    name = "art",
    description = "Makes glyph art from models and pictures.",
    subcommands = {
      FitCommand.class,
      FontFitCommand.class,
      ListCommand.class,
      BuildCommand.class,
      ModelsCommand.class,
      ModelCommand.class,
      SheetCommand.class,
      CompareCommand.class,
      HeadingsCommand.class,
    })
public final class ArtCommand {

  /** Makes the command, as picocli does. */
  public ArtCommand() {}
}
