package dev.glyphweft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.testing.Needs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives a real window with real key and mouse events. */
class WindowTest {
  private static final String REPORT = "xdotool key F5";

  @TempDir Path folder;
  private VirtualDisplay display;
  private Program game;

  @BeforeEach
  void startDisplay() throws IOException {
    display = new VirtualDisplay(folder, new Size(1000, 700));
  }

  @AfterEach
  void stopDisplay() {
    if (display != null) {
      display.close();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"cpu", "gpu"})
  void theWindowsPixelsEqualTheHeadlessOnes(String renderer) throws IOException {
    assertThat(play("--window=401x303", "--scale=2", "--renderer=" + renderer))
        .isEqualTo("size 401x303 scale 2");
    display.run(
        "xdotool mousemove --window " + window() + " 130 170 click 1 click 4 key w key o key k");
    assertThat(report()).containsExactly("click 10 10", "up", "typed=wok up=W held=[]");

    int[] expected =
        headless(
            "move 130 170\nclick\nwheel 1\npress W\ntype wok", "--window=401x303", "--scale=2");
    assertThat(display.pixels(windowArea())).isEqualTo(expected);
    game.close();
    assertThat(game.finish().err())
        .contains(renderer.equals("gpu") ? "frames through opengl" : "frames without a GPU");
  }

  @ParameterizedTest
  @CsvSource({
    "2, 400x300, 800x600, 2",
    "1.5, 400x300, 800x600, 2",
    "1.5, 600x300, 600x300, 1",
    "1, 1920x1080, 1000x700, 1"
  })
  void anyDisplayScalingGivesSharpCellsThatFillAWindowWhichFits(
      String scaling, String asked, String got, int scale) throws IOException {
    display.environment.put("SDL_VIDEO_X11_SCALING_FACTOR", scaling);
    assertThat(play("--window=" + asked)).isEqualTo("size " + got + " scale " + scale);
    display.run(
        "xdotool mousemove --window "
            + window()
            + " "
            + 63 * scale
            + " "
            + 44 * scale
            + " click 1");
    assertThat(report()).first().isEqualTo("click 10 5");
    assertThat(display.pixels(windowArea()))
        .isEqualTo(
            headless(
                "move " + 63 * scale + " " + 44 * scale + "\nclick",
                "--window=" + got,
                "--scale=" + scale));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cpu", "gpu"})
  void theGameIsThereAfterResizingMinimisingAndFullScreen(String renderer) throws IOException {
    display.manageWindows();
    play("--window=400x300", "--renderer=" + renderer, "--tell-focus");
    String window = window();
    display.run("xdotool windowsize " + window + " 1 1");
    assertThat(game.readLine()).matches("size \\dx\\d scale 1");
    display.run("xdotool windowsize " + window + " 333 222");
    awaitLine("size 333x222 scale 1");
    // A key sent while the focus is on its way may be lost, so each step waits for the game.
    display.run("xdotool windowminimize " + window);
    awaitLine("away");
    display.run("xdotool windowactivate " + window);
    awaitLine("back");
    display.run("xdotool key alt+Return");
    awaitLine("size 1000x700 scale 1");
    assertThat(report()).containsExactly("typed= up=W held=[]");
    assertThat(display.pixels(new Rect(0, 0, 1000, 700)))
        .isEqualTo(headless("wait 1", "--window=1000x700"));
    assertThat(folder.resolve("data/glyphweft/glyphweft/settings.json"))
        .content()
        .contains("\"fullscreen\": true");

    display.run("xdotool key F11");
    awaitLine("size 333x222 scale 1");
  }

  @Test
  void noKeyIsLeftHeldAfterAnotherWindowHadTheKeyboard() throws IOException {
    display.manageWindows();
    play("--window=200x100");
    Program first = game;
    String window = window();
    display.run("xdotool keydown Left");
    assertThat(report()).containsExactly("typed= up=W held=[LEFT]");

    play("--window=200x100");
    display.run("xdotool keyup Left windowactivate --sync " + window);
    game = first;
    assertThat(report()).containsExactly("typed= up=W held=[]");
  }

  @ParameterizedTest
  @CsvSource({"fr, 25, Z", "us -variant dvorak, 61, ','", "ru, 52, Ц"})
  void movementStaysUnderTheFingersAndUndoFollowsTheLetter(String layout, int keyOfZ, String label)
      throws IOException {
    useLayout(layout);
    play("--window=200x100");
    // These are X's numbers for places on the keyboard: 25 is W's, and 37 is Ctrl.
    display.run("xdotool key 25 sleep 0.1 keydown 37 key " + keyOfZ + " keyup 37");
    List<String> said = report();
    assertThat(said).startsWith("up", "undo").hasSize(3);
    assertThat(said.getLast()).contains(" up=" + label + " ");
  }

  @Test
  void deadKeysAndAltGrTypeTheirCharactersAndFireNoShortcut() throws IOException {
    useLayout("de");
    play("--window=200x100");
    // The acute accent and E; then AltGr and Q.
    display.run("xdotool key 21 key 26 keydown 108 key 24 keyup 108");
    assertThat(report()).containsExactly("typed=é@ up=W held=[]");
  }

  @Test
  void mouseLookHoldsThePointerInTheWindow() throws IOException {
    display.manageWindows();
    play("--window=200x100");
    display.run("xdotool mousemove --window " + window() + " 50 50 key F6");
    assertThat(report()).first().isEqualTo("look");
    display.run("xdotool mousemove_relative 400 300 click 1");
    assertThat(report()).first().asString().startsWith("click");
  }

  private void useLayout(String layout) throws IOException {
    Needs.programs("setxkbmap");
    // The keyboard that xdotool types on takes over only with its first key.
    display.run("xdotool key shift");
    display.run("setxkbmap " + layout);
  }

  private String play(String... options) throws IOException {
    game = display.start(probe(options));
    String size = game.readLine();
    display.run("xdotool mousemove 500 350");
    return size;
  }

  private List<String> probe(String... options) {
    return Stream.concat(
            Stream.of(
                Program.java(),
                "@" + Needs.home().resolve("tools/jvm.options"),
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                ProbeGame.class.getName()),
            Stream.of(options))
        .toList();
  }

  /** Returns what the game has said up to a report, by which time that frame is on the screen. */
  private List<String> report() throws IOException {
    display.run(REPORT);
    List<String> said = new ArrayList<>();
    while (said.isEmpty() || !said.getLast().startsWith("typed=")) {
      said.add(game.readLine());
    }
    return said;
  }

  private void awaitLine(String line) throws IOException {
    while (!game.readLine().equals(line)) {
      // A window manager may pass through other sizes on the way.
    }
  }

  private int[] headless(String script, String... options) throws IOException {
    Files.writeString(folder.resolve("same.gws"), script);
    List<String> command = new ArrayList<>(probe(options));
    command.addAll(List.of("--headless", "--input-script=same.gws", "--screenshot=same.png"));
    assertThat(new Program(folder, Map.of(), command).finish().exitCode()).isZero();
    BufferedImage image = ImageIO.read(folder.resolve("same.png").toFile());
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  private String window() throws IOException {
    return display.run("xdotool search --onlyvisible --name ^Glyphweft$");
  }

  private Rect windowArea() throws IOException {
    int[] numbers =
        display
            .run("xdotool getwindowgeometry --shell " + window())
            .lines()
            .mapToInt(line -> Integer.parseInt(line.split("=", 2)[1]))
            .toArray();
    return new Rect(numbers[1], numbers[2], numbers[3], numbers[4]);
  }
}
