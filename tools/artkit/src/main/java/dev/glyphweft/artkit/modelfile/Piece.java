package dev.glyphweft.artkit.modelfile;

import dev.glyphweft.artkit.figure.Joints;
import dev.glyphweft.artkit.model.Model;
import java.util.function.Consumer;

/**
 * One entry of a file's {@code shapes}.
 *
 * @param joint where on a character it hangs
 * @param adding adds it to a joint
 */
record Piece(Joint joint, Consumer<Model> adding) {
  enum Joint {
    GROUND,
    HIPS,
    CHEST,
    HEAD,
    LEFT_HAND,
    RIGHT_HAND,
    GRIP;

    Model in(Joints joints) {
      return switch (this) {
        case GROUND -> joints.ground();
        case HIPS -> joints.hips();
        case CHEST -> joints.chest();
        case HEAD -> joints.head();
        case LEFT_HAND -> joints.left().hand();
        case RIGHT_HAND -> joints.right().hand();
        case GRIP -> joints.grip();
      };
    }
  }
}
