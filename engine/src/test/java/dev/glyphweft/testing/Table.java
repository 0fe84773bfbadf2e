package dev.glyphweft.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A tab-separated file with a header, such as the corpus's expected values. */
public final class Table {
  private Table() {}

  /** Returns each row's values by the names of their columns. */
  public static List<Map<String, String>> rows(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    String[] names = lines.getFirst().split("\t", -1);
    List<Map<String, String>> rows = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] values = line.split("\t", -1);
      rows.add(
          IntStream.range(0, names.length)
              .boxed()
              .collect(Collectors.toMap(i -> names[i], i -> values[i])));
    }
    return rows;
  }
}
