package dev.glyphweft.world;

/** Names the art that lies beside other art. */
final class ArtNames {
  private ArtNames() {}

  static String suffixed(String path, String suffix) {
    int dot = path.lastIndexOf('.');
    return dot <= path.lastIndexOf('/')
        ? path + suffix
        : path.substring(0, dot) + suffix + path.substring(dot);
  }
}
