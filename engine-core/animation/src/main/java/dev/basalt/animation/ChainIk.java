package dev.basalt.animation;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.WorldPosition;
import dev.basalt.math.Maths;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Bends a chain of its entity's ancestors, such as a tail or a spine, so that the entity reaches a point, by FABRIK.
 *
 * @param target where the entity should be
 * @param bones how many ancestors bend; the furthest stays in its place
 * @param weight from 0, which leaves the pose, to 1
 * @param maxBend the greatest angle between two bones in a row, in radians
 */
@Component("basalt.chain-ik")
public record ChainIk(
        @Checked @WorldPosition Vector3fc target,
        int bones,
        @Checked(min = 0, max = 1) float weight,
        @Checked(min = 0, max = 3.1416f) float maxBend) {
    /** Creates one of three bones with no weight. */
    public ChainIk() {
        this(new Vector3f(), 3, 0, Maths.PI);
    }

    /** Returns one that reaches for a point in full, with no limit. */
    public static ChainIk to(float x, float y, float z, int bones) {
        return new ChainIk(new Vector3f(x, y, z), bones, 1, Maths.PI);
    }

    /** Returns this with another limit. */
    public ChainIk maxBend(float radians) {
        return new ChainIk(target, bones, weight, radians);
    }
}
