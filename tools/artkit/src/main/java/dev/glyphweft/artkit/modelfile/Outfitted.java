package dev.glyphweft.artkit.modelfile;

import dev.glyphweft.artkit.figure.Figure;
import dev.glyphweft.artkit.figure.Joints;
import dev.glyphweft.artkit.figure.Pose;
import java.util.List;

/**
 * A built-in character with a file's shapes on its joints. Those at the grip replace what it held.
 */
record Outfitted(Figure base, List<Piece> pieces) implements Figure {
  @Override
  public void dress(Joints joints) {
    base.dress(joints);
    add(joints, false);
  }

  @Override
  public void equip(Joints joints) {
    if (holdsItsOwn()) {
      base.equip(joints);
    }
    add(joints, true);
  }

  @Override
  public double stoop() {
    return base.stoop();
  }

  @Override
  public Pose adapt(Pose pose) {
    return holdsItsOwn() ? base.adapt(pose) : pose;
  }

  private boolean holdsItsOwn() {
    return pieces.stream().noneMatch(piece -> piece.joint() == Piece.Joint.GRIP);
  }

  private void add(Joints joints, boolean held) {
    for (Piece piece : pieces) {
      if ((piece.joint() == Piece.Joint.GRIP) == held) {
        piece.adding().accept(piece.joint().in(joints));
      }
    }
  }
}
