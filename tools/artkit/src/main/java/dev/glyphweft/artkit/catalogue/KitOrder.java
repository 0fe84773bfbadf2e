package dev.glyphweft.artkit.catalogue;

import dev.glyphweft.font.CellFont;
import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.TextFile;
import dev.glyphweft.math.Size;
import java.util.ArrayList;
import java.util.List;

/**
 * What a project asks the kit for: the contents of its {@code art.gwkit}.
 *
 * @param selectors what to build, as {@link Catalogues#select} takes it
 * @param cell the size of the cells that the art is fitted to
 */
public record KitOrder(List<String> selectors, Size cell) {
  /** The file's name in a project's top folder. */
  public static final String FILE_NAME = "art.gwkit";

  private static final int SCHEMA_VERSION = 1;
  private static final int MAX_SELECTORS = 256;

  /**
   * Reads an order and checks its selectors.
   *
   * @param usualCell the project's cell, which holds unless the file gives another
   * @throws BadFileException with everything that is wrong
   */
  public static KitOrder parse(TextFile file, Size usualCell) {
    return parse(file, usualCell, true);
  }

  /** Checking loads every catalogue, which finding art that is already built has no need to do. */
  static KitOrder parse(TextFile file, Size usualCell, boolean check) {
    return JsonValue.read(
        file,
        fields -> {
          fields.schemaVersion(SCHEMA_VERSION);
          JsonValue build = fields.get("build").required();
          List<JsonValue> listed = build.oneOrMore();
          if (listed.size() > MAX_SELECTORS) {
            build.problem("has more than the limit of " + MAX_SELECTORS + " selectors.");
            listed = List.of();
          }
          List<String> selectors = new ArrayList<>();
          for (JsonValue selector : listed) {
            selectors.add(selector.text(""));
            try {
              if (check && selector.isText()) {
                Catalogues.select(selectors);
              }
            } catch (IllegalArgumentException e) {
              selector.problem("cannot be built: " + e.getMessage());
              selectors.removeLast();
            }
          }
          return new KitOrder(selectors, fields.get("cell").size(1, CellFont.MAX_SIDE, usualCell));
        });
  }
}
