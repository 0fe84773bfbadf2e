package dev.glyphweft.host;

import dev.glyphweft.format.BadFileException;
import dev.glyphweft.log.Log;
import dev.glyphweft.log.LogStyle;
import dev.glyphweft.platform.NoDisplayException;
import dev.glyphweft.save.SaveException;
import dev.glyphweft.settings.RunOptions;
import dev.glyphweft.settings.UsageException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Plays a game as a whole process, turning each way of failing into a message and an exit code. */
final class Launcher {
  private Launcher() {}

  static <G extends GlyphHost> int play(Supplier<G> game, String... args) {
    Deque<Runnable> toClose = new ArrayDeque<>();
    ProcessWatch process = null;
    try {
      OptionalInt elsewhere = Relaunch.ifNeeded();
      if (elsewhere.isPresent()) {
        return elsewhere.getAsInt();
      }
      RunOptions options = RunOptions.parse(List.of(args));
      if (options.wantsHelp()) {
        System.out.print("Options:\n" + RunOptions.help());
        return 0;
      }
      process = new ProcessWatch();
      playToEnd(GameRun.start(game, List.of(args), toClose), process);
      return 0;
    } catch (UsageException e) {
      System.err.println(LogStyle.harmless(String.valueOf(e.getMessage())));
      return 2;
    } catch (NoDisplayException e) {
      System.err.println(
          "There is no display (" + e.getMessage() + "). To run without a window, add --headless.");
      return 1;
    } catch (BadFileException | SaveException e) {
      String message = String.valueOf(e.getMessage());
      Log.error(RunLog.LAST_WORDS, message);
      System.err.println(LogStyle.harmless(message));
      return 1;
    } catch (RuntimeException | Error e) {
      Log.error(RunLog.LAST_WORDS, "The game stopped on an error.", e);
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      System.err.println(
          "The game stopped on an error.\n"
              + LogStyle.harmless(trace.toString().replace("\r", "")));
      return 1;
    } finally {
      // Last, since a process that is ending halts as soon as this is closed.
      if (process != null) {
        toClose.addLast(process::close);
      }
      GameRun.closeAll(toClose);
    }
  }

  // The last frame of a failed run is saved too, as it shows what went wrong.
  private static void playToEnd(GameRun<?> run, ProcessWatch process) {
    try {
      while (!process.isEnding() && run.frame()) {
        // Each frame does all the work.
      }
    } finally {
      run.finish();
    }
  }
}
