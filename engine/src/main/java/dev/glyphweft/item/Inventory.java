package dev.glyphweft.item;

import static java.util.Objects.requireNonNull;

import dev.glyphweft.format.Spelling;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stacks in numbered slots, from 0. Nothing that it does makes or loses an item unasked. */
public final class Inventory {
  /**
   * What a save holds of an inventory.
   *
   * @param stacks the slots that are not empty, by number
   */
  public record State(NavigableMap<Integer, ItemStack> stacks) {}

  private final @Nullable ItemStack[] slots;
  private final ToIntFunction<String> stackSize;

  /**
   * Makes an empty one. {@code stackSize} gives the most of an item in a slot, or 0 if there is no
   * such item.
   */
  public Inventory(int slotCount, ToIntFunction<String> stackSize) {
    slots = new ItemStack[slotCount];
    this.stackSize = stackSize;
  }

  /** Returns the number of slots. */
  public int size() {
    return slots.length;
  }

  /** Returns what is in a slot, or null. */
  public @Nullable ItemStack get(int slot) {
    return slots[slot];
  }

  /** Returns how many of an item there are in all. */
  public long countOf(String item) {
    long count = 0;
    for (int slot = 0; slot < slots.length; slot++) {
      count += held(slot, item);
    }
    return count;
  }

  /**
   * Tops up the item's stacks and then fills empty slots. Returns how many there was no room for.
   */
  public int add(String item, int count) {
    int left = checked(count);
    for (int slot = 0; slot < slots.length; slot++) {
      left -= held(slot, item) > 0 ? fill(slot, item, left) : 0;
    }
    for (int slot = 0; slot < slots.length; slot++) {
      left -= slots[slot] == null ? fill(slot, item, left) : 0;
    }
    return left;
  }

  /**
   * Takes so many of an item, from the last slots first. With too few, takes none and returns
   * false.
   */
  public boolean remove(String item, int count) {
    if (countOf(item) < checked(count)) {
      return false;
    }
    int left = count;
    for (int slot = slots.length - 1; left > 0; slot--) {
      int taken = Math.min(left, held(slot, item));
      if (taken > 0) {
        set(slot, item, held(slot, item) - taken);
        left -= taken;
      }
    }
    return true;
  }

  /**
   * Moves a stack to another slot: onto an empty one, into its own kind as far as there is room, or
   * else swapping.
   */
  public void move(int from, int to) {
    move(from, this, to);
  }

  /** Does as {@link #move(int, int)} does, into another inventory, such as a chest's. */
  public void move(int from, Inventory other, int to) {
    ItemStack moving = slots[from];
    ItemStack there = other.slots[to];
    if (moving == null || (other.equals(this) && from == to)) {
      return;
    }
    if (there == null || there.item().equals(moving.item())) {
      set(from, moving.item(), moving.count() - other.fill(to, moving.item(), moving.count()));
    } else if (fits(there) && other.fits(moving)) {
      slots[from] = there;
      other.slots[to] = moving;
    }
  }

  /**
   * Moves up to so many of a stack to a slot that is empty or of its kind, and returns how many
   * went.
   */
  public int split(int from, int to, int count) {
    ItemStack stack = slots[from];
    if (stack == null || from == to || (slots[to] != null && held(to, stack.item()) == 0)) {
      return 0;
    }
    int moved = fill(to, stack.item(), Math.min(checked(count), stack.count()));
    set(from, stack.item(), stack.count() - moved);
    return moved;
  }

  /** Merges the stacks and puts them first, in the order of their items' ids. */
  public void sort() {
    sort(Comparator.naturalOrder());
  }

  /** Merges the stacks and puts them first, in an order of their items. */
  public void sort(Comparator<String> order) {
    List<ItemStack> stacks =
        Stream.of(slots)
            .flatMap(Stream::ofNullable)
            .sorted(
                Comparator.comparing(
                    ItemStack::item, order.thenComparing(Comparator.naturalOrder())))
            .toList();
    Arrays.fill(slots, null);
    int last = 0;
    for (ItemStack stack : stacks) {
      int left =
          stack.count()
              - (held(last, stack.item()) > 0 ? fill(last, stack.item(), stack.count()) : 0);
      if (left > 0) {
        last += slots[last] == null ? 0 : 1;
        set(last, stack.item(), left);
      }
    }
  }

  /** Returns its contents, to save. */
  public State state() {
    NavigableMap<Integer, ItemStack> stacks = new TreeMap<>();
    IntStream.range(0, slots.length)
        .filter(slot -> slots[slot] != null)
        .forEach(slot -> stacks.put(slot, requireNonNull(slots[slot])));
    return new State(stacks);
  }

  /**
   * Replaces its contents.
   *
   * @throws IllegalArgumentException naming a slot, item or count that cannot be, and changing
   *     nothing
   */
  public void restore(State state) {
    state.stacks.forEach((slot, stack) -> {
      if (slot < 0 || slot >= slots.length) {
        throw new IllegalArgumentException(
            "There is no slot " + slot + " among " + slots.length + ".");
      }
      if (stack.count() > most(stack.item())) {
        throw new IllegalArgumentException(
            "Slot "
                + slot
                + " has "
                + stack.count()
                + " of "
                + Spelling.quote(stack.item())
                + ", and holds "
                + most(stack.item())
                + ".");
      }
    });
    Arrays.setAll(slots, state.stacks::get);
  }

  private int held(int slot, String item) {
    ItemStack stack = slots[slot];
    return stack != null && stack.item().equals(item) ? stack.count() : 0;
  }

  /** Puts what fits into a slot that is empty or of the item's kind, and returns how many. */
  private int fill(int slot, String item, int count) {
    int added = Math.clamp((long) most(item) - held(slot, item), 0, count);
    set(slot, item, held(slot, item) + added);
    return added;
  }

  private void set(int slot, String item, int count) {
    slots[slot] = count == 0 ? null : new ItemStack(item, count);
  }

  private boolean fits(ItemStack stack) {
    return stack.count() <= most(stack.item());
  }

  private int most(String item) {
    int most = stackSize.applyAsInt(item);
    if (most < 1) {
      throw new IllegalArgumentException("There is no item called " + Spelling.quote(item) + ".");
    }
    return most;
  }

  private static int checked(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("A count cannot be " + count + ".");
    }
    return count;
  }
}
