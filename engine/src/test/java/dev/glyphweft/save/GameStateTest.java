package dev.glyphweft.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.anim.Direction;
import dev.glyphweft.input.Control;
import dev.glyphweft.input.Key;
import dev.glyphweft.input.MouseButton;
import dev.glyphweft.item.Inventory;
import dev.glyphweft.item.ItemStack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GameStateTest {
  record Before(int hp) {}

  record After(int health, Set<Direction> seen, Map<String, Integer> bag) {}

  private final GameState state = new GameState();
  private final SaveGame old = new SaveGame(SaveInfo.of("old")).put("hero", new Before(7));
  private After hero = new After(1, Set.of(), Map.of());

  @BeforeEach
  void register() {
    state.register("hero", After.class, () -> hero, loaded -> hero = loaded);
  }

  @Test
  void aRenamedFieldIsAnErrorUntilAMigrationCarriesItOver() {
    assertThatThrownBy(() -> state.restore(old))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("'hero' does not fit");
    state.migrate(1, save -> save.renameField("hero", "hp", "health"));
    state.migrate(
        2,
        save ->
            save.edit(
                "hero", fields -> fields.putAll(Map.of("seen", List.of("UP"), "bag", Map.of()))));
    state.restore(old);
    assertThat(hero).isEqualTo(new After(7, Set.of(Direction.UP), Map.of()));
    assertThatThrownBy(() -> new GameState().restore(state.capture(old.info())))
        .hasMessageContaining("newer version of the game");
  }

  @Test
  void aSectionOfASealedTypeKeepsItsKind() {
    Control[] chosen = {Key.LEFT};
    state.register("chosen", Control.class, () -> chosen[0], loaded -> chosen[0] = loaded);
    SaveGame save = state.capture(old.info());
    StateHash hash = state.hash();
    chosen[0] = MouseButton.LEFT;
    assertThat(state.hash()).isNotEqualTo(hash);
    state.restore(save);
    assertThat(chosen[0]).isEqualTo(Key.LEFT);
  }

  @Test
  void nothingIsDroppedSilently() {
    SaveGame save = state.capture(old.info());
    save.edit("hero", fields -> fields.put("mana", 3));
    assertThatThrownBy(() -> state.restore(save))
        .hasMessageContaining("the game has no field \"mana\"");
    assertThatThrownBy(() -> state.restore(state.capture(old.info()).put("pet", 1)))
        .hasMessageContaining("a section 'pet' that this game does not know");
  }

  @Test
  void aSaveThatFailsHalfWayLeavesTheGameAsItWas() {
    Inventory bag = new Inventory(1, _ -> 1);
    state.register("bag", Inventory.State.class, bag::state, bag::restore);
    SaveGame save =
        state
            .capture(old.info())
            .put("hero", new After(99, Set.of(), Map.of()))
            .put("bag", new Inventory.State(new TreeMap<>(Map.of(5, new ItemStack("a", 1)))));
    assertThatThrownBy(() -> state.restore(save)).hasMessageContaining("no slot 5");
    assertThat(hero.health()).isOne();
  }

  @Test
  void theHashFollowsTheStateAndNotTheOrderOfSetsAndMaps() {
    List<String> hashes = new ArrayList<>();
    for (List<Direction> order :
        List.of(
            List.of(Direction.UP, Direction.LEFT),
            List.of(Direction.LEFT, Direction.UP),
            List.of(Direction.LEFT))) {
      Map<String, Integer> bag = new LinkedHashMap<>();
      order.forEach(way -> bag.put(way.name(), 1));
      hero = new After(1, new LinkedHashSet<>(order), bag);
      hashes.add(state.hash().hex());
    }
    assertThat(hashes.get(0)).isEqualTo(hashes.get(1)).isNotEqualTo(hashes.get(2));
  }
}
