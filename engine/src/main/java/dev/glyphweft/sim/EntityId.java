package dev.glyphweft.sim;

/**
 * An entity's id is a {@code long}, so that it costs nothing to keep. It holds a slot and that
 * slot's generation: once the entity is destroyed, its id never names another.
 */
public final class EntityId {
  /** No entity. A new long column starts with it. */
  public static final long NONE = 0;

  private EntityId() {}

  /** Returns the slot, a small number that no other living entity has. */
  public static int slot(long entity) {
    return (int) entity;
  }

  /** Returns an id as text for a log, such as {@code 12v3}: its slot and generation. */
  public static String describe(long entity) {
    return entity == NONE ? "none" : slot(entity) + "v" + (entity >>> 32);
  }

  static int generation(long entity) {
    return (int) (entity >>> 32);
  }

  static long of(int slot, int generation) {
    return (long) generation << 32 | slot;
  }
}
