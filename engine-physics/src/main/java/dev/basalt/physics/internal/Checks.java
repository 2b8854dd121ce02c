package dev.basalt.physics.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.math.Maths;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Joint;
import dev.basalt.physics.Shape;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Refuses values that would poison the simulation, naming the entity and the field. */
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

    static void body(long entity, Body body) {
        finite(entity, "Body.velocity", body.velocity());
        finite(entity, "Body.angularVelocity", body.angularVelocity());
        finite(entity, "Body.pending.force", body.pending().force());
        finite(entity, "Body.pending.torque", body.pending().torque());
        finite(entity, "Body.pending.angularImpulse", body.pending().angularImpulse());
        bodySettings(
                entity, body.mass(), body.linearDamping(), body.angularDamping(), body.gravityScale(), body.locks());
    }

    static void bodySettings(long entity, float mass, float linear, float angular, float gravityScale, int locks) {
        if (mass != 0) within(entity, "Body.mass", mass, LEAST_MASS, GREATEST_MASS);
        within(entity, "Body.linearDamping", linear, 0, HUGE);
        within(entity, "Body.angularDamping", angular, 0, HUGE);
        within(entity, "Body.gravityScale", gravityScale, -HUGE, HUGE);
        if ((locks & ~ALL_LOCKS) != 0) throw refusal(entity, "Body.locks", "has bits that name no axis: " + locks);
    }

    static void collider(long entity, Collider collider) {
        collider(entity, collider.shape(), collider.density(), collider.friction(), collider.restitution());
    }

    static void collider(long entity, Shape shape, float density, float friction, float restitution) {
        if (shape == null) throw refusal(entity, "Collider.shape", "is null");
        within(entity, "Collider.density", density, LEAST_MASS, GREATEST_MASS);
        within(entity, "Collider.friction", friction, 0, HUGE);
        within(entity, "Collider.restitution", restitution, 0, 1);
    }

    /** Checks what a dynamic body needs of the entity's other components. */
    static void dynamic(long entity, boolean solid, boolean child) {
        if (!solid) {
            throw refusal(
                    entity, "Collider.shape", "has no volume, so its Body cannot be dynamic. Use a hull or a compound");
        }
        if (child) throw refusal(entity, "Body", "is dynamic, so it cannot have a Parent. Use a Joint");
    }

    static void joint(long entity, Joint joint) {
        if (joint.a() == joint.b()) throw refusal(entity, "Joint.a", "must differ from Joint.b");
        pose(entity, "Joint.frameA", joint.frameA().position(), joint.frameA().rotation());
        pose(entity, "Joint.frameB", joint.frameB().position(), joint.frameB().rotation());
        boolean angle = joint.kind() == Joint.Kind.HINGE || joint.kind() == Joint.Kind.BALL;
        float extreme = angle ? Maths.PI : HUGE, unlimited = Float.POSITIVE_INFINITY;
        if (joint.lower() != -unlimited) within(entity, "Joint.lower", joint.lower(), -extreme, extreme);
        if (joint.upper() != unlimited) {
            within(entity, "Joint.upper", joint.upper(), Math.max(joint.lower(), -extreme), extreme);
        }
        within(entity, "Joint.cone", joint.cone(), 0, Maths.PI);
        within(entity, "Joint.motorSpeed", joint.motorSpeed(), -HUGE, HUGE);
        within(entity, "Joint.motorStrength", joint.motorStrength(), 0, unlimited);
        within(entity, "Joint.frequency", joint.frequency(), 0, HUGE);
        within(entity, "Joint.dampingRatio", joint.dampingRatio(), 0, HUGE);
        within(entity, "Joint.target", joint.target(), joint.kind() == Joint.Kind.DISTANCE ? 0 : -HUGE, HUGE);
        within(entity, "Joint.breakForce", joint.breakForce(), 0, unlimited);
        within(entity, "Joint.breakTorque", joint.breakTorque(), 0, unlimited);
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
