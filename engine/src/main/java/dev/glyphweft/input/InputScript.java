package dev.glyphweft.input;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.format.Problems;
import dev.glyphweft.format.TextFile;
import java.util.ArrayList;
import java.util.List;

/** A {@code .gws} file: commands that stand in for the player, one to a line. */
public final class InputScript {
  record Step(int line, ScriptCommand command) {}

  final String name;
  final List<Step> steps;

  private InputScript(String name, List<Step> steps) {
    this.name = name;
    this.steps = steps;
  }

  /**
   * Reads a script.
   *
   * @throws BadFileException with every line that is wrong
   */
  public static InputScript parse(TextFile file) {
    Problems problems = new Problems(file.name());
    List<Step> steps = new ArrayList<>();
    List<String> lines = file.lines();
    for (int i = 0; i < lines.size(); i++) {
      try {
        ScriptCommand command = ScriptLine.parse(lines.get(i));
        if (command != null) {
          steps.add(new Step(i + 1, command));
        }
      } catch (IllegalArgumentException e) {
        problems.add(i + 1, 0, String.valueOf(e.getMessage()));
      }
    }
    problems.throwIfAny();
    return new InputScript(file.name(), List.copyOf(steps));
  }

  /** Returns the texts that its {@code expect} and {@code until} lines look for. */
  public List<String> expectedTexts() {
    return steps.stream()
        .map(Step::command)
        .filter(ScriptCommand.Await.class::isInstance)
        .map(command -> ((ScriptCommand.Await) command).text())
        .distinct()
        .toList();
  }

  /** Returns how many commands there are. */
  public int size() {
    return steps.size();
  }
}
