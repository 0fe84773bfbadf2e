package dev.glyphweft.input;

import dev.glyphweft.math.Point;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.raster.Layer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Works out the state of the mouse, in window pixels, from its events. */
final class Mouse {
  final Switches buttons = new Switches(MouseButton.values().length);

  /** Where the pointer went this frame with a button down, as unbroken runs of points. */
  final List<List<Vector2>> strokes = new ArrayList<>();

  Vector2 position = new Vector2(-1, -1);
  Vector2 movement = Vector2.ZERO;
  Vector2 wheel = Vector2.ZERO;
  boolean consumed;

  void beginFrame() {
    buttons.forgetChanges();
    strokes.clear();
    movement = Vector2.ZERO;
    wheel = Vector2.ZERO;
    consumed = false;
  }

  void set(MouseButton button, boolean down, int modifiers) {
    if (down && !isAnyHeld()) {
      startStroke();
    }
    buttons.set(button.ordinal(), down, modifiers);
  }

  void move(InputEvent.MouseMoved moved) {
    Vector2 next = new Vector2(moved.x(), moved.y());
    if (isAnyHeld()) {
      if (strokes.isEmpty()) {
        startStroke();
      }
      strokes.getLast().add(next);
    }
    position = next;
    movement = movement.plus(new Vector2(moved.dx(), moved.dy()));
  }

  void consume() {
    buttons.forgetChanges();
    wheel = Vector2.ZERO;
    consumed = true;
  }

  /** Returns the cells on this frame's strokes, each once, in the order they were covered. */
  List<Point> strokeCells(Layer layer, int scale) {
    if (consumed || (strokes.isEmpty() && !isAnyHeld())) {
      return List.of();
    }
    Set<Point> cells = new LinkedHashSet<>();
    for (List<Vector2> stroke : strokes.isEmpty() ? List.of(List.of(position)) : strokes) {
      Point from = null;
      for (Vector2 point : stroke) {
        Point to = layer.screenToCell(point.x() / scale, point.y() / scale);
        addLine(from == null ? to : from, to, cells);
        from = to;
      }
    }
    return List.copyOf(cells);
  }

  private static void addLine(Point from, Point to, Set<Point> cells) {
    int dx = to.x() - from.x();
    int dy = to.y() - from.y();
    int steps = Math.max(Math.abs(dx), Math.abs(dy));
    cells.add(from);
    for (int i = 1; i <= steps; i++) {
      double share = (double) i / steps;
      cells.add(from.plus((int) Math.round(dx * share), (int) Math.round(dy * share)));
    }
  }

  private void startStroke() {
    strokes.add(new ArrayList<>(List.of(position)));
  }

  private boolean isAnyHeld() {
    for (boolean down : buttons.held) {
      if (down) {
        return true;
      }
    }
    return false;
  }
}
