package dev.glyphweft.artkit.cutout;

import dev.glyphweft.artkit.flat.Placed;
import dev.glyphweft.math.Vector2;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a {@link LayeredRig}.
 *
 * @param name what poses call it
 * @param parent the part that carries it, or null
 * @param joint where it turns, on the bind canvas
 * @param layer parts of higher layers are drawn over it
 * @param picture its picture, placed on the bind canvas
 * @param replacements other pictures that a pose can swap in, by name
 */
public record RigPart(
    String name,
    @Nullable String parent,
    Vector2 joint,
    double layer,
    Placed picture,
    SortedMap<String, Placed> replacements) {}
