package dev.basalt.animation;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.WorldPosition;
import dev.basalt.math.Maths;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Turns its entity, such as a head, the shortest way to face a point.
 *
 * @param target what it faces
 * @param forward the entity's own axis that does
 * @param weight from 0, which leaves the pose, to 1
 * @param maxAngle the most that it turns from its pose, in radians
 */
@Component("basalt.look-at")
public record LookAt(
        @Checked @WorldPosition Vector3fc target,
        @Checked Vector3fc forward,
        @Checked(min = 0, max = 1) float weight,
        @Checked(min = 0, max = 3.1416f) float maxAngle) {
    /** Creates one with no weight, whose forward axis is +Z as in glTF models. */
    public LookAt() {
        this(new Vector3f(), new Vector3f(0, 0, 1), 0, Maths.PI);
    }

    /** Returns one that faces a point in full with its +Z axis, with no limit. */
    public static LookAt point(float x, float y, float z) {
        return new LookAt(new Vector3f(x, y, z), new Vector3f(0, 0, 1), 1, Maths.PI);
    }

    /** Returns this with another forward axis. */
    public LookAt forward(float x, float y, float z) {
        return new LookAt(target, new Vector3f(x, y, z), weight, maxAngle);
    }

    /** Returns this with another limit. */
    public LookAt maxAngle(float radians) {
        return new LookAt(target, forward, weight, radians);
    }
}
