package dev.basalt.animation;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.WorldPosition;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Bends its entity's parent and grandparent, such as a knee and a hip, so that the entity reaches a point. The entity keeps
 * its rotation in the world. A target out of reach is pointed at.
 *
 * @param target where the entity should be
 * @param pole a direction in the world that the middle joint points in; or zero to keep the pose's own
 * @param weight from 0, which leaves the pose, to 1
 * @param maxBend the most that the middle joint bends from straight, in radians
 */
@Component("basalt.two-bone-ik")
public record TwoBoneIk(
        @Checked @WorldPosition Vector3fc target,
        @Checked Vector3fc pole,
        @Checked(min = 0, max = 1) float weight,
        @Checked(min = 0, max = 3.1416f) float maxBend) {
    /** Creates one with no weight. */
    public TwoBoneIk() {
        this(new Vector3f(), new Vector3f(), 0, 2.8f);
    }

    /** Returns one that reaches for a point in full. */
    public static TwoBoneIk to(float x, float y, float z) {
        return new TwoBoneIk(new Vector3f(x, y, z), new Vector3f(), 1, 2.8f);
    }

    /** Returns this with another pole. */
    public TwoBoneIk pole(float x, float y, float z) {
        return new TwoBoneIk(target, new Vector3f(x, y, z), weight, maxBend);
    }

    /** Returns this with another limit. */
    public TwoBoneIk maxBend(float radians) {
        return new TwoBoneIk(target, pole, weight, radians);
    }
}
