package dev.basalt.physics;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.math.Maths;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Ties two bodies together. Spawn it as an entity of its own, once the bodies stand where they belong: anchors and axes
 * are given in world space, and that pose is the joint's zero. Either end may be {@link Entities#NONE}, the world.
 *
 * <p>Limits, motor and spring act on the joint's {@code position}: a hinge's angle, a slider's travel, a ball's twist
 * or a distance joint's length, of b relative to a. When a joint breaks or loses an end to a despawn, it is removed,
 * and so is its entity if that has nothing else.
 *
 * @param kind how the ends may move
 * @param a the first end
 * @param b the second end
 * @param frameA the anchor on a, whose X axis is the joint's axis
 * @param frameB the anchor on b
 * @param attached whether the frames are relative to their bodies yet, as they are from the spawn on
 * @param lower the least position, or negative infinity
 * @param upper the greatest position, or infinity
 * @param cone how far a ball's axes may swing apart, in radians
 * @param motorSpeed the rate of change of the position that the motor seeks
 * @param motorStrength the most that the motor exerts, in N or N m; 0 for no motor
 * @param frequency of the spring, in Hz; 0 for no spring
 * @param dampingRatio of the spring; 1 just avoids overshoot
 * @param target the position at which the spring rests, or the length of a rigid distance joint
 * @param breakForce the force in N above which it breaks
 * @param breakTorque the torque in N m above which it breaks
 * @param collide whether the two ends collide with each other
 * @param position set by physics, in radians or metres
 * @param force set by physics: what the joint bore in the last step, in N
 * @param torque set by physics: what the joint bore in the last step, in N m
 */
@Component("basalt.joint")
public record Joint(
        Kind kind,
        @EntityRef long a,
        @EntityRef long b,
        @Checked Frame frameA,
        @Checked Frame frameB,
        boolean attached,
        @Checked(min = -Joint.UNLIMITED) float lower,
        @Checked(max = Joint.UNLIMITED) float upper,
        @Checked(min = 0, max = Maths.PI) float cone,
        @Checked float motorSpeed,
        @Checked(min = 0, max = Joint.UNLIMITED) float motorStrength,
        @Checked(min = 0) float frequency,
        @Checked(min = 0) float dampingRatio,
        @Checked float target,
        @Checked(min = 0, max = Joint.UNLIMITED) float breakForce,
        @Checked(min = 0, max = Joint.UNLIMITED) float breakTorque,
        boolean collide,
        float position,
        float force,
        float torque) {
    private static final float UNLIMITED = Float.POSITIVE_INFINITY;

    /** How the ends of a joint may move. */
    public enum Kind {
        /** Not at all. */
        FIXED,
        /** About the axis. */
        HINGE,
        /** Along the axis. */
        SLIDER,
        /** About the anchor. */
        BALL,
        /** In any way that keeps the anchors' distance. */
        DISTANCE
    }

    /**
     * Where a joint holds a body.
     *
     * @param position the anchor
     * @param rotation turns X onto the joint's axis
     */
    public record Frame(Vector3fc position, Quaternionfc rotation) {}

    /** Creates a fixed joint with no ends. */
    public Joint() {
        this(Kind.FIXED, Entities.NONE, Entities.NONE, at(new Vector3f()), at(new Vector3f()));
    }

    private Joint(Kind kind, long a, long b, Frame frameA, Frame frameB) {
        this(
                kind,
                a,
                b,
                frameA,
                frameB,
                false,
                -UNLIMITED,
                UNLIMITED,
                Maths.PI,
                0,
                0,
                0,
                1,
                distance(frameA.position(), frameB.position()),
                UNLIMITED,
                UNLIMITED,
                false,
                0,
                0,
                0);
    }

    /** Returns a weld at a point. */
    public static Joint fixed(long a, long b, Vector3fc anchor) {
        return new Joint(Kind.FIXED, a, b, at(anchor), at(anchor));
    }

    /** Returns a hinge. Its angle grows as b turns anticlockwise, seen from the tip of the axis. */
    public static Joint hinge(long a, long b, Vector3fc anchor, Vector3fc axis) {
        return new Joint(Kind.HINGE, a, b, along(anchor, axis), along(anchor, axis));
    }

    /** Returns a joint that lets b slide along an axis, without turning. */
    public static Joint slider(long a, long b, Vector3fc anchor, Vector3fc axis) {
        return new Joint(Kind.SLIDER, a, b, along(anchor, axis), along(anchor, axis));
    }

    /** Returns a ball and socket. The axis is the middle of its {@link #cone(float) cone}, and what it twists about. */
    public static Joint ball(long a, long b, Vector3fc anchor, Vector3fc axis) {
        return new Joint(Kind.BALL, a, b, along(anchor, axis), along(anchor, axis));
    }

    /** Returns a rod between two points. With {@link #limits} it is a rope instead, slack between them. */
    public static Joint distance(long a, long b, Vector3fc anchorA, Vector3fc anchorB) {
        return new Joint(Kind.DISTANCE, a, b, at(anchorA), at(anchorB)).collide(true);
    }

    /** Returns a spring between two points, at rest at their present distance, which may be zero. */
    public static Joint spring(long a, long b, Vector3fc anchorA, Vector3fc anchorB, float hertz, float dampingRatio) {
        return distance(a, b, anchorA, anchorB).spring(hertz, dampingRatio);
    }

    /** Returns a copy with a spring that pulls towards the target. A fixed or ball joint springs back to its zero. */
    public Joint spring(float hertz, float ratio) {
        return with(copy -> {
            copy.frequency = hertz;
            copy.dampingRatio = ratio;
        });
    }

    /** Returns a copy whose position stays in a range. Angles lie between -π and π. */
    public Joint limits(float least, float greatest) {
        return with(copy -> {
            copy.lower = least;
            copy.upper = greatest;
        });
    }

    /** Returns a copy of a ball joint that swings at most this far from its axis. */
    public Joint cone(float radians) {
        return with(copy -> copy.cone = radians);
    }

    /** Returns a copy with a motor. At a speed of 0 it is friction. A ball's motor also resists swinging. */
    public Joint motor(float speed, float strength) {
        return with(copy -> {
            copy.motorSpeed = speed;
            copy.motorStrength = strength;
        });
    }

    /** Returns a copy whose spring, or rod, rests at this position. */
    public Joint target(float rest) {
        return with(copy -> copy.target = rest);
    }

    /** Returns a copy that breaks above this force or torque, either of which may be infinite. */
    public Joint breaksAt(float newtons, float newtonMetres) {
        return with(copy -> {
            copy.breakForce = newtons;
            copy.breakTorque = newtonMetres;
        });
    }

    /** Returns a copy whose ends do, or do not, collide. By default only those of a distance joint or spring do. */
    public Joint collide(boolean on) {
        return with(copy -> copy.collide = on);
    }

    private static Frame at(Vector3fc anchor) {
        return new Frame(new Vector3f(anchor), new Quaternionf());
    }

    private static Frame along(Vector3fc anchor, Vector3fc axis) {
        float length = Maths.length(axis.x(), axis.y(), axis.z());
        if (!(length > 0 && length < UNLIMITED)) {
            throw new IllegalArgumentException("A joint's axis must be finite and not zero, but is (" + axis.x() + ", "
                    + axis.y() + ", " + axis.z() + ")");
        }
        // The shortest arc from X is ill-conditioned near -X, so that half starts with half a turn about Y.
        float x = axis.x() / length, y = axis.y() / length, z = axis.z() / length;
        float unit = 1 / Maths.length(y, z, 1 + Math.abs(x));
        Quaternionf rotation = x >= 0
                ? new Quaternionf(0, -z * unit, y * unit, (1 + x) * unit)
                : new Quaternionf(y * unit, (1 - x) * unit, 0, -z * unit);
        return new Frame(new Vector3f(anchor), rotation);
    }

    private static float distance(Vector3fc from, Vector3fc to) {
        return Maths.length(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
    }

    private Joint with(Consumer<Draft> change) {
        Draft copy = new Draft(this);
        change.accept(copy);
        return new Joint(
                kind,
                a,
                b,
                frameA,
                frameB,
                attached,
                copy.lower,
                copy.upper,
                copy.cone,
                copy.motorSpeed,
                copy.motorStrength,
                copy.frequency,
                copy.dampingRatio,
                copy.target,
                copy.breakForce,
                copy.breakTorque,
                copy.collide,
                position,
                force,
                torque);
    }

    private static final class Draft {
        float lower;
        float upper;
        float cone;
        float motorSpeed;
        float motorStrength;
        float frequency;
        float dampingRatio;
        float target;
        float breakForce;
        float breakTorque;
        boolean collide;

        Draft(Joint joint) {
            lower = joint.lower;
            upper = joint.upper;
            cone = joint.cone;
            motorSpeed = joint.motorSpeed;
            motorStrength = joint.motorStrength;
            frequency = joint.frequency;
            dampingRatio = joint.dampingRatio;
            target = joint.target;
            breakForce = joint.breakForce;
            breakTorque = joint.breakTorque;
            collide = joint.collide;
        }
    }
}
