package dev.glyphweft.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.glyphweft.random.Pcg64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InventoryTest {
  private static final List<String> ITEMS = List.of("apple", "sword", "stone");

  private final Inventory bag =
      new Inventory(4, item -> ITEMS.contains(item) ? item.equals("sword") ? 1 : 10 : 0);

  @Test
  void stacksAreToppedUpMergedSwappedAndSorted() {
    assertThat(
            List.of(
                bag.add("stone", 13),
                bag.add("sword", 1),
                bag.add("apple", 12),
                bag.add("stone", 2)))
        .containsExactly(0, 0, 2, 0);
    assertThat(bag.split(0, 1, 4)).isEqualTo(4);
    bag.move(0, 1);
    bag.move(2, 3);
    assertThat(shown()).isEqualTo("5 stone, 10 stone, 10 apple, 1 sword");
    assertThat(bag.remove("stone", 16)).isFalse();
    assertThat(bag.remove("stone", 7)).isTrue();
    bag.sort();
    assertThat(shown()).isEqualTo("10 apple, 8 stone, 1 sword");
  }

  @Test
  void noShufflingMakesOrLosesAnItem() {
    Pcg64 random = new Pcg64(5);
    long[] expected = new long[ITEMS.size()];
    for (int step = 0; step < 5000; step++) {
      int item = random.nextInt(ITEMS.size());
      int count = random.nextInt(14);
      switch (random.nextInt(5)) {
        case 0 -> expected[item] += count - bag.add(ITEMS.get(item), count);
        case 1 -> expected[item] -= bag.remove(ITEMS.get(item), count) ? count : 0;
        case 2 -> bag.move(random.nextInt(4), random.nextInt(4));
        case 3 -> bag.split(random.nextInt(4), random.nextInt(4), count);
        default -> bag.sort();
      }
      assertThat(ITEMS.stream().mapToLong(bag::countOf).toArray()).isEqualTo(expected);
      bag.restore(bag.state());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "4, apple, 1, no slot 4",
    "0, pear, 1, no item called 'pear'",
    "0, sword, 2, holds 1"
  })
  void loadingChecksEverySlotAndChangesNothingIfOneIsWrong(
      int slot, String item, int count, String message) {
    bag.add("apple", 3);
    assertThatThrownBy(() ->
            bag.restore(
                new Inventory.State(new TreeMap<>(Map.of(slot, new ItemStack(item, count))))))
        .hasMessageContaining(message);
    assertThat(shown()).isEqualTo("3 apple");
  }

  private String shown() {
    return bag.state().stacks().values().stream()
        .map(stack -> stack.count() + " " + stack.item())
        .collect(Collectors.joining(", "));
  }
}
