package dev.glyphweft.cli;

import dev.glyphweft.cell.CellBuffer;
import dev.glyphweft.cell.Rgb;
import dev.glyphweft.host.GlyphHost;
import dev.glyphweft.input.Key;
import dev.glyphweft.input.MouseButton;
import dev.glyphweft.math.Point;
import dev.glyphweft.random.Noise;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A game that prints what it is given, and whose picture depends on all of it. */
public final class ProbeGame extends GlyphHost {
  private final List<Point> clicks = new ArrayList<>();
  private final List<String> lines = new ArrayList<>();
  private String typed = "";
  private String upHint = "";
  private final boolean tellsFocus = arguments().contains("--tell-focus");
  private boolean focused = true;
  private int scroll;
  private int framesToSettle = 3;

  public static void main(String[] args) {
    GlyphHost.run(ProbeGame::new, args);
  }

  @Override
  protected void load() {
    actions().define("up", "W");
    actions().define("use", "E", "Q");
    actions().define("undo", "Ctrl+Z");
    actions().define("look", "F6");
    actions().define("report", "F5");
    upHint = actions().label("up");
  }

  @Override
  protected void update(double dt) {
    lines.forEach(System.out::println);
    lines.clear();
    if (tellsFocus && focused != input().isFocused()) {
      focused = !focused;
      lines.add(focused ? "back" : "away");
    }
    typed += input().text();
    actions().names().stream()
        .filter(actions()::pressed)
        .filter(name -> !name.equals("report"))
        .forEach(lines::add);
    scroll += (int) input().wheel() + (actions().pressed("up") ? 5 : 0);
    if (input().pressed(MouseButton.LEFT)) {
      clicks.add(input().mouseCell(ui()));
      lines.add("click " + clicks.getLast().x() + " " + clicks.getLast().y());
    }
    if (actions().pressed("look")) {
      setMouseLook(true);
    }
    if (actions().pressed("report")) {
      lines.add(
          "typed="
              + typed
              + " up="
              + upHint
              + " held="
              + Stream.of(Key.values()).filter(key -> key != Key.F5 && input().held(key)).toList());
    }
    if (--framesToSettle == 0) {
      lines.add("size " + screen().window() + " scale " + screen().scale());
    }
  }

  @Override
  protected void resized() {
    framesToSettle = 3;
  }

  @Override
  protected void draw() {
    Point corner = world().scrollTo(scroll, -scroll);
    CellBuffer cells = world().cells();
    for (int y = 0; y < cells.height(); y++) {
      for (int x = 0; x < cells.width(); x++) {
        long chance = Noise.hash(1, corner.x() + x, corner.y() + y);
        cells.set(
            x,
            y,
            (char) (' ' + Math.floorMod(chance, 95)),
            Rgb.hex((int) (chance >> 8)),
            Rgb.hex((int) (chance >> 32)));
      }
    }
    ui().cells().clear();
    ui().cells().text(1, 1, "Typed: " + typed, Rgb.WHITE);
    clicks.forEach(cell -> ui().cells().draw(cell.x(), cell.y(), 'X', Rgb.WHITE, Rgb.BLACK));
  }
}
