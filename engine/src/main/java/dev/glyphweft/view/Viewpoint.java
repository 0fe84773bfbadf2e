package dev.glyphweft.view;

/** What a view looks at, and in the 3D views which way. */
final class Viewpoint {
  double x;
  double y;
  double heading;
  double pitch;
}
