package dev.glyphweft.item;

/**
 * Some of one item.
 *
 * @param item the item's id
 * @param count how many, at least 1
 */
public record ItemStack(String item, int count) {
  /** Checks that it is something. */
  public ItemStack {
    if (item.isEmpty() || count < 1) {
      throw new IllegalArgumentException(
          "A stack is one or more of an item, not " + count + " of '" + item + "'.");
    }
  }
}
