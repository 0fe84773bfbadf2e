package dev.glyphweft.material;

import dev.glyphweft.format.JsonFields;
import dev.glyphweft.format.JsonObject;
import dev.glyphweft.format.JsonValue;
import dev.glyphweft.format.Spelling;
import dev.glyphweft.math.Point;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A grid as JSON. A plane is a text of numbers, in which {@code 7*300} is 300 sevens. Materials go
 * by name, so a save outlasts additions to the set and changes to its order.
 */
final class GridState {
  private static final int MOST = 1 << 30;

  /** The rows of one quantity, the range of its values, and whether they are materials. */
  private record Plane(int[][] rows, int least, int most, boolean ofMaterials) {
    int size() {
      return rows.length * rows[0].length;
    }
  }

  private final MaterialGrid grid;
  private final Planes planes;
  private final SequencedMap<String, Plane> named = new LinkedHashMap<>();

  GridState(MaterialGrid grid) {
    this.grid = grid;
    planes = grid.planes;
    add("blocked", 0, 1, planes.blocked);
    add("ground", -MOST, MOST, planes.ground);
    addMaterials("surface", 0, planes.surface);
    addMaterials("bed", 0, planes.bed);
    addMaterials("liquid", 0, planes.liquid);
    add("depth", 0, MOST, planes.depth);
    add("heat", 0, Amounts.HOT, planes.heat);
    add("flowEast", -MOST, MOST, planes.flowEast);
    add("flowSouth", -MOST, MOST, planes.flowSouth);
    addMaterials("spring", Planes.NONE, planes.spring);
    add("springLevel", -MOST, MOST, planes.springLevel);
    add("standing", 0, MOST, planes.standing);
    add("fire", 0, MOST, planes.fire);
    add("dampUntil", 0, Integer.MAX_VALUE, planes.dampUntil);
    add("felled", 0, 1, planes.felled);
    add("flowing", 0, 1, planes.flowing.woken);
    add("sliding", 0, 1, planes.sliding.woken);
    add("alight", 0, 1, planes.alight.woken);
    for (int id = 0; id < planes.materials.length; id++) {
      String name = planes.materials[id].name();
      if (planes.loose[id].length > 0) {
        add("loose " + name, 0, MOST, planes.loose[id]);
      } else if (grid.gases.density[id].length > 0) {
        add("density " + name, 0, Amounts.MOST_GAS, grid.gases.density[id]);
        add("drifting " + name, 0, 1, grid.gases.blocks[id].woken);
      }
    }
  }

  JsonObject write() {
    JsonObject all = new JsonObject();
    named.forEach((name, plane) -> all.put(name, runs(plane), "0*" + plane.size()));
    return JsonObject.versioned(1)
        .put("at", new Point(grid.area().x(), grid.area().y()))
        .put("size", new Point(planes.width, planes.height))
        .put("materials", planes.set.all().stream().map(MaterialDef::name).toList())
        .put("seed", Long.toString(grid.fires.seed))
        .put("step", planes.step)
        .put("owed", grid.owed)
        .put("planes", all);
  }

  /** Reads and checks a state, and returns what puts it in place. */
  Runnable read(JsonFields fields) {
    fields.schemaVersion(1);
    expect(fields.get("at"), new Point(grid.area().x(), grid.area().y()));
    expect(fields.get("size"), new Point(planes.width, planes.height));
    int[] ids = fields.get("materials").required().list().stream().mapToInt(this::idOf).toArray();
    long seed = seed(fields.get("seed").required());
    int step = fields.get("step").required().integer(0, Integer.MAX_VALUE, 0);
    double owed = fields.get("owed").number(0, 1, 0);
    List<int[]> values =
        fields
            .get("planes")
            .required()
            .object(all ->
                named.entrySet().stream()
                    .map(entry -> parse(all.get(entry.getKey()), entry.getValue(), ids))
                    .toList());
    return () -> {
      Iterator<int[]> next = values.iterator();
      named.values().forEach(plane -> fill(plane.rows, next.next()));
      grid.fires.seed = seed;
      grid.fires.burning = (int) Arrays.stream(planes.fire).filter(left -> left > 0).count();
      grid.owed = owed;
      planes.step = step;
      planes.restored();
      Stream.concat(
              Stream.of(planes.flowing, planes.sliding, planes.alight),
              Arrays.stream(grid.gases.blocks))
          .forEach(Blocks::restored);
    };
  }

  private void add(String name, int least, int most, int[]... rows) {
    named.put(name, new Plane(rows, least, most, false));
  }

  private void addMaterials(String name, int least, int[] plane) {
    named.put(name, new Plane(new int[][] {plane}, least, MOST, true));
  }

  private int idOf(JsonValue name) {
    int id = planes.set.find(name.text(""));
    if (id < 0) {
      name.problem("This grid has no material called " + Spelling.quote(name.text("")) + ".");
    }
    return Math.max(0, id);
  }

  private static void expect(JsonValue value, Point own) {
    if (!value.required().point(Integer.MIN_VALUE, Integer.MAX_VALUE, own).equals(own)) {
      value.problem(
          "This was saved from another area; the grid's is [" + own.x() + ", " + own.y() + "].");
    }
  }

  private static long seed(JsonValue value) {
    try {
      return Long.parseLong(value.text("0"));
    } catch (NumberFormatException e) {
      value.problem("A seed is a whole number in quotes.");
      return 0;
    }
  }

  private static String runs(Plane plane) {
    int[] values = Arrays.stream(plane.rows).flatMapToInt(Arrays::stream).toArray();
    StringJoiner text = new StringJoiner(" ");
    for (int from = 0, to = 0; from < values.length; from = to) {
      while (to < values.length && values[to] == values[from]) {
        to++;
      }
      text.add(values[from] + (to - from > 1 ? "*" + (to - from) : ""));
    }
    return text.toString();
  }

  private static int[] parse(JsonValue text, Plane plane, int[] ids) {
    int[] values = new int[plane.size()];
    int most = plane.ofMaterials ? ids.length - 1 : plane.most;
    int filled = 0;
    try {
      for (String run : text.text("0*" + values.length).split(" ", -1)) {
        int star = run.indexOf('*');
        int value = Integer.parseInt(star < 0 ? run : run.substring(0, star));
        int count = star < 0 ? 1 : Integer.parseInt(run.substring(star + 1));
        if (value < plane.least || value > most || count < 1 || count > values.length - filled) {
          filled = -1;
          break;
        }
        Arrays.fill(
            values, filled, filled + count, plane.ofMaterials && value >= 0 ? ids[value] : value);
        filled += count;
      }
    } catch (NumberFormatException e) {
      filled = -1;
    }
    if (filled != values.length) {
      text.problem(
          "This must be " + values.length + " numbers from " + plane.least + " to " + most + ".");
    }
    return values;
  }

  private static void fill(int[][] rows, int[] values) {
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(values, row * rows[row].length, rows[row], 0, rows[row].length);
    }
  }
}
