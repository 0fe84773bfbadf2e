package dev.glyphweft.artkit.cutout;

import dev.glyphweft.artkit.Drawing;
import dev.glyphweft.artkit.flat.Affine;
import dev.glyphweft.artkit.flat.Collage;
import dev.glyphweft.artkit.flat.Placed;
import dev.glyphweft.cell.Argb;
import dev.glyphweft.font.CellFont;
import dev.glyphweft.math.Rect;
import dev.glyphweft.math.Size;
import dev.glyphweft.math.Vector2;
import dev.glyphweft.picture.Picture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A rig in one pose: where each of its pictures has gone on the bind canvas. */
final class PosedRig {
  private static final Size CELL = CellFont.ART_CELL;

  private final LayeredRig rig;
  private final RigPose pose;
  private final List<Sheet> sheets = new ArrayList<>();

  private record Sheet(Placed placed, double layer, boolean isBody) {}

  PosedRig(LayeredRig rig, RigPose pose) {
    this.rig = rig;
    this.pose = pose;
    pose.parts().forEach(rig::part);
    for (RigPart part : rig.parts()) {
      sheets.add(new Sheet(picture(part).then(movement(part.name())), part.layer(), true));
    }
    for (LayeredRig.Held held : rig.equipment()) {
      sheets.add(new Sheet(held.picture().then(movement(held.part())), held.layer(), false));
    }
    sheets.sort(Comparator.comparingDouble(Sheet::layer));
  }

  Drawing draw(double scale) {
    Vector2 ground = new Vector2(rig.feet().x(), pose.isGrounded() ? lowest() : rig.feet().y());
    // The pivot's cell is at the origin for now, with the feet in the middle of its bottom edge.
    Affine view =
        Affine.moving(ground.times(-1))
            .then(Affine.scaling(scale, scale))
            .then(Affine.moving(new Vector2(CELL.width() / 2.0, CELL.height())));
    Rect area = area(view);
    Affine onPicture = view.then(Affine.moving(new Vector2(-area.x(), -area.y())));
    int samples = Math.clamp((long) Math.ceil(1 / scale), 4, 12);
    Picture picture =
        collage(new Size(area.width(), area.height()), onPicture, samples).sharpPicture();
    Drawing drawing = Drawing.of(picture).withOutline().withPivot(-area.x(), -area.y());
    for (RigSocket socket : rig.sockets()) {
      Vector2 at = movement(socket.part()).then(onPicture).apply(socket.at());
      drawing =
          drawing.withSocket(socket.name(), (int) Math.floor(at.x()), (int) Math.floor(at.y()));
    }
    return drawing.trimmed();
  }

  Collage collage(Size size, Affine view, int samples) {
    Collage collage = new Collage(size, samples);
    for (Sheet sheet : sheets) {
      if (sheet.isBody() && pose.isEquipmentOnly()) {
        collage.holdOut(sheet.placed().then(view));
      } else {
        collage.lay(sheet.placed().then(view));
      }
    }
    return collage;
  }

  /** Returns the whole cells that hold every picture and the origin. */
  private Rect area(Affine view) {
    int left = 0;
    int top = 0;
    int right = 1;
    int bottom = 1;
    for (Sheet sheet : sheets) {
      Rect bounds = sheet.placed().then(view).bounds();
      left = Math.min(left, bounds.x() - Math.floorMod(bounds.x(), CELL.width()));
      top = Math.min(top, bounds.y() - Math.floorMod(bounds.y(), CELL.height()));
      right = Math.max(right, bounds.right());
      bottom = Math.max(bottom, bounds.bottom());
    }
    return new Rect(left, top, right - left, bottom - top);
  }

  private double lowest() {
    return sheets.stream()
        .filter(Sheet::isBody)
        .flatMapToDouble(sheet -> depths(sheet.placed()))
        .max()
        .orElse(rig.feet().y());
  }

  private static DoubleStream depths(Placed placed) {
    Picture picture = placed.picture();
    return IntStream.range(0, picture.pixels().length)
        .filter(i -> Argb.alpha(picture.pixels()[i]) >= 128)
        .mapToObj(
            i -> new Vector2(i % picture.width() + 0.5, Math.floorDiv(i, picture.width()) + 0.5))
        .mapToDouble(middle -> placed.place().apply(middle).y() + 0.5);
  }

  private Placed picture(RigPart part) {
    String name = pose.of(part.name()).picture();
    Placed picture = name == null ? part.picture() : part.replacements().get(name);
    if (picture == null) {
      throw LayeredRig.unknown(
          "replacement for " + part.name() + " called", "" + name, part.replacements().keySet());
    }
    return picture;
  }

  /** Returns the map from where a part is in the bind pose to where it is in this one. */
  private Affine movement(@Nullable String name) {
    if (name == null) {
      return Affine.IDENTITY;
    }
    RigPart part = rig.part(name);
    RigPose.Change change = pose.of(name);
    return Affine.scaling(change.stretch().x(), change.stretch().y())
        .then(Affine.turning(change.degrees() - (change.level() ? turn(part.parent()) : 0)))
        .about(part.joint())
        .then(Affine.moving(change.movement()))
        .then(movement(part.parent()));
  }

  /** Returns how far a part has turned in all. */
  private double turn(@Nullable String name) {
    if (name == null) {
      return 0;
    }
    RigPose.Change change = pose.of(name);
    return change.degrees() + (change.level() ? 0 : turn(rig.part(name).parent()));
  }
}
