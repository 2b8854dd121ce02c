package dev.basalt.animation.internal;

import dev.basalt.animation.Ragdoll;
import java.util.Map;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The values of a {@link Ragdoll}. Its maps go by the names of bones. */
public record RagdollRecipe(
        String top, float mass, float thickness, Map<String, Float> radii, Map<String, Limit> limits) {
    /** A hinge if it has an axis, and otherwise a ball joint whose twist lies between the two angles. */
    public record Limit(@Nullable Vector3fc axis, float least, float greatest, float swing) {
        static final Limit USUAL = new Limit(null, -0.4f, 0.4f, 0.9f);
    }

    public RagdollRecipe {
        if (!(mass > 0 && Float.isFinite(mass) && thickness > 0 && thickness <= 1)) {
            throw new IllegalArgumentException(
                    "A ragdoll needs a mass above 0 and a thickness from 0 to 1, not " + mass + " and " + thickness);
        }
    }
}
