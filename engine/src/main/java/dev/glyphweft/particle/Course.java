package dev.glyphweft.particle;

/**
 * An effect worked out for every moment of a life. A particle's place and look then follow from its
 * age alone, so nothing has to be moved each frame and the frame rate changes nothing.
 */
final class Course {
  static final float SAMPLES_PER_SECOND = 240;
  static final int STAGES = 64;

  private static final double SWINGS_PER_SECOND = 0.6;

  final Effect effect;
  final boolean adds;
  final boolean glows;
  final boolean onGround;
  final double wind;

  /**
   * Four numbers for each sample of age: the seconds' worth of its first speed that it has gone,
   * how far gravity has taken it, and its sway at two phases a quarter turn apart.
   */
  final float[] path;

  // For each stage of a life.
  final int[] colours = new int[STAGES];
  final char[] glyphs = new char[STAGES];
  final float[] sizes = new float[STAGES];

  Course(Effect effect) {
    this.effect = effect;
    Effect.Look look = effect.look();
    Effect.Motion motion = effect.motion();
    adds = look.blend() == Effect.Blend.ADD;
    glows = look.glow();
    onGround = look.layer() == EffectLayer.GROUND;
    wind = motion.wind();
    path = new float[4 * ((int) (effect.life().most() * SAMPLES_PER_SECOND) + 2)];
    for (int i = 0; i < path.length; i += 4) {
      double age = i / (4.0 * SAMPLES_PER_SECOND);
      double drag = motion.drag();
      double gone = drag < 1e-4 ? age : -StrictMath.expm1(-drag * age) / drag;
      double swing = 2 * Math.PI * SWINGS_PER_SECOND * age;
      double sway = motion.sway() * Math.min(1, age);
      path[i] = (float) gone;
      path[i + 1] =
          (float) (motion.gravity() * (drag < 1e-4 ? age * age / 2 : (age - gone) / drag));
      path[i + 2] = (float) (sway * StrictMath.sin(swing));
      path[i + 3] = (float) (sway * StrictMath.cos(swing));
    }
    for (int stage = 0; stage < STAGES; stage++) {
      double share = stage / (STAGES - 1.0);
      double along = share * (look.colours().size() - 1);
      int before = (int) along;
      colours[stage] =
          look.colours()
              .get(before)
              .mix(
                  look.colours().get(Math.min(before + 1, look.colours().size() - 1)),
                  along - before)
              .argb();
      glyphs[stage] = look.glyphs().charAt(stage * look.glyphs().length() / STAGES);
      sizes[stage] = (float) look.size().at(share);
    }
  }
}
