package dev.glyphweft.world;

import dev.glyphweft.cell.Rgb;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A kind of ground. It is immutable, and its paths start from the top of the assets. */
public final class TileType {
  static final double EDGE_WIDTH = 6;

  private final String name;
  private @Nullable String texture;
  private @Nullable String face;
  private @Nullable String ceiling;
  private @Nullable String under;
  private @Nullable TileAnimation animation;
  private Rgb edge = Rgb.TRANSPARENT;
  private double edgeWidth = EDGE_WIDTH;
  private double height;
  private boolean solid;
  private boolean open;
  private boolean platform;
  private boolean square;
  private List<String> joins = List.of();
  private String surface = "";

  private TileType(String name) {
    this.name = name;
  }

  /** Starts a flat type that can be walked on and has no texture. */
  public static TileType named(String name) {
    return new TileType(name);
  }

  /** Starts a flat type whose cells come from seamless art, or from any picture. */
  public static TileType of(String name, String texture) {
    return named(name).withTexture(texture);
  }

  /** Returns the name that maps and saves know it by. */
  public String name() {
    return name;
  }

  /** Returns the path of its texture, which for a standing tile is the top. */
  public @Nullable String texture() {
    return texture;
  }

  /** Returns the path of the art on its sides: its texture, if it has none of its own. */
  public @Nullable String face() {
    return face == null ? texture : face;
  }

  /** Returns the path of the art that roofs it over in the 3D views. */
  public @Nullable String ceiling() {
    return ceiling;
  }

  /** Returns the name of the tile type that shows through the clear parts of its texture. */
  public @Nullable String under() {
    return under;
  }

  /** Returns how its surface moves, or null if it is still. */
  public @Nullable TileAnimation animation() {
    return animation;
  }

  /** Returns the colour of the band along its border, which is transparent if there is none. */
  public Rgb edge() {
    return edge;
  }

  /** Returns the width of the edge band in pixels. */
  public double edgeWidth() {
    return edgeWidth;
  }

  /** Returns how many world pixels it stands up in the views that have height. */
  public double height() {
    return height;
  }

  /** Returns whether it blocks movement. */
  public boolean solid() {
    return solid;
  }

  /** Returns whether it draws nothing, as the sky of a side view does. */
  public boolean open() {
    return open;
  }

  /** Returns whether it is stood on from above and passed through from elsewhere. */
  public boolean platform() {
    return platform;
  }

  /** Returns whether its border follows the grid, as those of walls, platforms and joins do. */
  public boolean square() {
    return square || height > 0 || platform || under != null || !joins.isEmpty();
  }

  /** Returns the names of the types that it joins, its own first; none if it does not join. */
  public List<String> joins() {
    return joins;
  }

  /** Returns what it is made of, such as "water" or "lava"; empty if that is not said. */
  public String surface() {
    return surface;
  }

  /** Returns the path of a joining tile's art for a sum of sides: up 1, right 2, down 4, left 8. */
  public String joinTexture(int sides) {
    return ArtNames.suffixed(Objects.requireNonNull(texture, "texture"), "_j" + sides);
  }

  /** Returns this type with another texture. */
  public TileType withTexture(@Nullable String path) {
    return with(copy -> copy.texture = path);
  }

  /** Returns this type with art on its sides. */
  public TileType withFace(@Nullable String path) {
    return with(copy -> copy.face = path);
  }

  /** Returns this type roofed over. */
  public TileType withCeiling(@Nullable String path) {
    return with(copy -> copy.ceiling = path);
  }

  /** Returns this type lying on another. */
  public TileType withUnder(@Nullable String tile) {
    return with(copy -> copy.under = tile);
  }

  /** Returns this type with a moving surface. */
  public TileType withAnimation(@Nullable TileAnimation movement) {
    return with(copy -> copy.animation = movement);
  }

  /** Returns this type with a band of a colour along its border. */
  public TileType withEdge(Rgb colour) {
    return with(copy -> copy.edge = colour);
  }

  /** Returns this type with a wider or narrower edge band. */
  public TileType withEdgeWidth(double pixels) {
    return with(copy -> copy.edgeWidth = pixels);
  }

  /** Returns this type standing up. That does not make it solid. */
  public TileType withHeight(double pixels) {
    return with(copy -> copy.height = pixels);
  }

  /** Returns this type blocking movement, or not. */
  public TileType withSolid(boolean blocks) {
    return with(copy -> copy.solid = blocks);
  }

  /** Returns this type drawing nothing, or not. */
  public TileType withOpen(boolean clear) {
    return with(copy -> copy.open = clear);
  }

  /** Returns this type as a one-way platform, or not. */
  public TileType withPlatform(boolean oneWay) {
    return with(copy -> copy.platform = oneWay);
  }

  /** Returns this type with a border that follows the grid, or one that wanders. */
  public TileType withSquare(boolean straight) {
    return with(copy -> copy.square = straight);
  }

  /** Returns this type joining its own kind and the {@code others}. */
  public TileType joining(String... others) {
    List<String> all = Stream.concat(Stream.of(name), Stream.of(others)).distinct().toList();
    return with(copy -> copy.joins = all);
  }

  /** Returns this type made of something. Types of one surface have no edge band between them. */
  public TileType withSurface(String material) {
    return with(copy -> copy.surface = material);
  }

  @Override
  public String toString() {
    return name;
  }

  private TileType with(Consumer<TileType> change) {
    TileType copy = new TileType(name);
    copy.texture = texture;
    copy.face = face;
    copy.ceiling = ceiling;
    copy.under = under;
    copy.animation = animation;
    copy.edge = edge;
    copy.edgeWidth = edgeWidth;
    copy.height = height;
    copy.solid = solid;
    copy.open = open;
    copy.platform = platform;
    copy.square = square;
    copy.joins = joins;
    copy.surface = surface;
    change.accept(copy);
    return copy;
  }
}
