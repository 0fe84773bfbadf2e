package dev.glyphweft.sim;

import dev.glyphweft.format.Spelling;
import dev.glyphweft.save.GameState;
import dev.glyphweft.save.SaveGame;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Brings the simulation in an old save up to date, inside {@link GameState#migrate}. Each call
 * changes the save at once, and passes over a component that the save does not have.
 */
public final class SimMigration {
  private final SaveGame save;
  private final String section;

  /** Works on the usual section. */
  public SimMigration(SaveGame save) {
    this(save, SimSaver.SECTION);
  }

  /** Works on the section that a {@link SimSaver} was given. */
  public SimMigration(SaveGame save, String section) {
    this.save = save;
    this.section = section;
  }

  /** Gives a component another name. */
  public SimMigration renameComponent(String name, String newName) {
    return edit(state -> rename(state.components(), name, newName));
  }

  /** Drops a component. One that is new to the game needs no migration. */
  public SimMigration removeComponent(String name) {
    return edit(state -> state.components().remove(name));
  }

  /** Gives a column another name. */
  public SimMigration renameColumn(String component, String column, String newName) {
    return edit(component, saved -> rename(saved.columns(), column, newName));
  }

  /** Drops a column. */
  public SimMigration removeColumn(String component, String column) {
    return edit(component, saved -> saved.columns().remove(column));
  }

  /** Adds a column with one value in every row. Its type is the column's: 5, 5L, 5f, 5.0, true. */
  public SimMigration addColumn(String component, String column, @Nullable Object value) {
    return edit(component, saved -> saved.columns().put(column, filled(saved.count(), value)));
  }

  /** Changes the fields of each plain object of a component, as {@link SaveGame#edit} does. */
  public SimMigration editObjects(
      String component, Consumer<Map<String, @Nullable Object>> change) {
    return editObjects(component, ObjectStore.COLUMN, change);
  }

  /** Changes the fields of each object in a column of objects. */
  @SuppressWarnings("unchecked") // JSON's names are text.
  public SimMigration editObjects(
      String component, String column, Consumer<Map<String, @Nullable Object>> change) {
    return edit(
        component,
        saved -> {
          SimState.Field field = saved.columns().get(column);
          if (field != null && field.values() instanceof List<?> objects) {
            for (Object object : objects) {
              if (object instanceof Map<?, ?> fields) {
                change.accept((Map<String, @Nullable Object>) fields);
              }
            }
          }
        });
  }

  /** Gives the waiting timers of a name another. */
  public SimMigration renameTimer(String name, String newName) {
    return edit(state -> Collections.replaceAll(state.timers().names(), name, newName));
  }

  private SimMigration edit(String component, Consumer<SimState.Component> change) {
    return edit(state -> Optional.ofNullable(state.components().get(component)).ifPresent(change));
  }

  private SimMigration edit(Consumer<SimState> change) {
    SimState state = save.get(section, SimState.class);
    change.accept(state);
    save.put(section, state);
    return this;
  }

  private static <T> void rename(Map<String, T> named, String name, String newName) {
    if (named.containsKey(name) && named.putIfAbsent(newName, named.remove(name)) != null) {
      throw new IllegalArgumentException(
          "The save has a " + Spelling.quote(newName) + " already. Remove or rename that first.");
    }
  }

  private static SimState.Field filled(int count, @Nullable Object value) {
    return switch (value) {
      case Integer number -> filled(count, "int", number);
      case Long number -> filled(count, "long", number);
      case Float number -> filled(count, "float", Float.floatToIntBits(number));
      case Double number -> filled(count, "double", Double.doubleToLongBits(number));
      case Boolean flag -> filled(count, "boolean", flag ? 1 : 0);
      case null, default ->
          new SimState.Field(ObjectColumn.KIND, Collections.nCopies(Packing.checked(count), value));
    };
  }

  private static SimState.Field filled(int count, String kind, long bits) {
    return new SimState.Field(kind, Packing.pack(Packing.checked(count), _ -> bits));
  }
}
