package dev.basalt.physics.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.math.Maths;
import dev.basalt.physics.Body;
import dev.basalt.physics.Joint;
import dev.basalt.physics.JointView;
import dev.basalt.physics.Shape;
import dev.basalt.physics.internal.geometry.Geometry;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Refuses what would poison the simulation but is not the range of one field, naming the entity and the field. */
public final class Checks {
    /** Squares of greater values, and their products with a mass, would overflow. */
    private static final float HUGE = 1e12f;

    static final float LEAST_MASS = 1e-6f;
    static final float GREATEST_MASS = 1e12f;
    private static final int ALL_LOCKS = Body.MOVE_X | Body.MOVE_Y | Body.MOVE_Z | Body.ROTATION;

    private Checks() {}

    public static void finite(long entity, String field, float x, float y, float z) {
        if (Math.abs(x) + Math.abs(y) + Math.abs(z) < HUGE) return;
        throw refusal(entity, field, "must be finite and below 1e12, but is (" + x + ", " + y + ", " + z + ")");
    }

    static void rotation(long entity, String field, float x, float y, float z, float w) {
        float squared = x * x + y * y + z * z + w * w;
        if (squared > 1e-12f && squared < HUGE) return;
        throw refusal(entity, field, "must be a rotation, but is (" + x + ", " + y + ", " + z + ", " + w + ")");
    }

    static void pose(long entity, String owner, Vector3fc position, Quaternionfc q) {
        finite(entity, owner + ".position", position);
        rotation(entity, owner + ".rotation", q.x(), q.y(), q.z(), q.w());
    }

    static void locks(long entity, int locks) {
        if ((locks & ~ALL_LOCKS) != 0) throw refusal(entity, "Body.locks", "has bits that name no axis: " + locks);
    }

    static Geometry shape(long entity, @Nullable Shape shape) {
        if (shape instanceof Geometry geometry) return geometry;
        throw refusal(entity, "Collider.shape", "must come from a factory of Shape, but is " + shape);
    }

    /** Checks what a dynamic body needs of the entity's other components. */
    static void dynamic(long entity, boolean solid, boolean child) {
        if (!solid) {
            throw refusal(
                    entity, "Collider.shape", "has no volume, so its Body cannot be dynamic. Use a hull or a compound");
        }
        if (child) throw refusal(entity, "Body", "is dynamic, so it cannot have a Parent. Use a Joint");
    }

    static void joint(JointView joint) {
        long entity = joint.entity();
        joint.validate();
        jointSettings(entity, joint.kind(), joint.a() != joint.b(), joint.lower(), joint.upper(), joint.target());
        rotation(
                entity,
                "Joint.frameA.rotation",
                joint.frameARotationX(),
                joint.frameARotationY(),
                joint.frameARotationZ(),
                joint.frameARotationW());
        rotation(
                entity,
                "Joint.frameB.rotation",
                joint.frameBRotationX(),
                joint.frameBRotationY(),
                joint.frameBRotationZ(),
                joint.frameBRotationW());
    }

    static void joint(long entity, Joint joint) {
        jointSettings(entity, joint.kind(), joint.a() != joint.b(), joint.lower(), joint.upper(), joint.target());
        pose(entity, "Joint.frameA", joint.frameA().position(), joint.frameA().rotation());
        pose(entity, "Joint.frameB", joint.frameB().position(), joint.frameB().rotation());
    }

    private static void jointSettings(
            long entity, Joint.Kind kind, boolean twoEnds, float lower, float upper, float target) {
        if (!twoEnds) throw refusal(entity, "Joint.a", "must differ from Joint.b");
        float extreme = kind == Joint.Kind.HINGE || kind == Joint.Kind.BALL ? Maths.PI : HUGE;
        if (Float.isFinite(lower)) within(entity, "Joint.lower", lower, -extreme, extreme);
        if (Float.isFinite(upper)) within(entity, "Joint.upper", upper, Math.max(lower, -extreme), extreme);
        if (kind == Joint.Kind.DISTANCE) within(entity, "Joint.target", target, 0, HUGE);
    }

    static IllegalArgumentException refusal(long entity, String field, String problem) {
        return new IllegalArgumentException("The " + field + " of entity " + Entities.describe(entity) + " " + problem);
    }

    private static void finite(long entity, String field, Vector3fc value) {
        finite(entity, field, value.x(), value.y(), value.z());
    }

    private static void within(long entity, String field, float value, float least, float most) {
        if (value >= least && value <= most) return;
        throw refusal(entity, field, "must be from " + least + " to " + most + ", but is " + value);
    }
}
