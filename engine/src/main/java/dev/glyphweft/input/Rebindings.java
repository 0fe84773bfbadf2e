package dev.glyphweft.input;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the keys that a player has chosen are kept. */
public interface Rebindings {
  /**
   * Returns the player's keys by action, in any letter case. It is the same map until they change.
   */
  Map<String, List<Binding>> rebindings();

  /** Sets the player's keys for an action; null gives it back the game's. */
  void rebind(String action, @Nullable List<Binding> keys);
}
