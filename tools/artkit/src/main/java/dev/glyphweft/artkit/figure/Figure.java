package dev.glyphweft.artkit.figure;

import dev.glyphweft.artkit.model.Camera;
import dev.glyphweft.artkit.model.Materials;
import dev.glyphweft.artkit.model.Model;
import dev.glyphweft.artkit.model.Vector3;
import java.util.SortedSet;

/** A character: shapes hung on {@link Joints}, so that every {@link Cycle} can move it. */
public interface Figure {
  /** Adds the body and its clothes. */
  void dress(Joints joints);

  /** Adds what is held, which can be built as a layer of its own. */
  void equip(Joints joints);

  /** Returns how many degrees it bends forward in every pose. */
  default double stoop() {
    return 0;
  }

  /** Returns a shared pose as this figure takes it, such as with an arm out for a staff. */
  default Pose adapt(Pose pose) {
    return pose;
  }

  /** Returns the names of its materials, those that only show in a slash among them. */
  default SortedSet<String> materialNames() {
    Pose slash = Cycle.ATTACK.frames(new Viewpoint(Camera.THREE_QUARTER)).get(1).pose();
    return posed(slash, Layer.WHOLE).materialNames();
  }

  /** Which of a figure's shapes are drawn. */
  enum Layer {
    /** The body with what it holds. */
    WHOLE,
    /** The body alone. */
    BODY,
    /** What it holds, less whatever the body hides. */
    EQUIPMENT
  }

  /** Returns the figure in a pose, with the sockets {@code hand} and {@code head}. */
  default Model posed(Pose shared, Layer layer) {
    Pose pose = adapt(shared);
    Model body = new Model();
    Joints joints = Joints.of(body, pose, stoop());
    dress(joints);
    body.moved(0, 0, pose.trunk().lunge()).roundShadow(16.3);
    joints.grip().socket("hand", Vector3.ZERO);
    joints.head().socket("head", Vector3.at(0, 14, 0));
    Model model = new Model();
    model.add(body, material -> layer == Layer.EQUIPMENT ? Materials.HOLDOUT : material);
    if (layer != Layer.BODY) {
      equip(Joints.of(model, pose, stoop()));
    }
    return model;
  }
}
