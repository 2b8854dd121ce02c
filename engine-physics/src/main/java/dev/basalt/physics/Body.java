package dev.basalt.physics;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Mixin;
import dev.basalt.ecs.WorldPosition;
import dev.basalt.physics.internal.Checks;
import dev.basalt.transform.Transform;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes an entity a rigid body, whose {@link Transform} physics moves. Its {@link Collider} gives it a shape and a
 * mass; with none it weighs 1 kg and touches nothing. Vectors and points are in world space. Any change wakes it.
 *
 * @param type what moves it
 * @param velocity of the centre of mass, in m/s
 * @param angularVelocity in rad/s
 * @param mass in kg, or 0 to take it from the collider's volume and density
 * @param linearDamping the rate at which its speed decays, per second
 * @param angularDamping the rate at which its spin decays, per second
 * @param gravityScale how much of gravity it feels
 * @param locks the world axes along and about which it cannot move, such as {@link #PLANE_XY}
 * @param canSleep whether it may stop being simulated while at rest
 * @param asleep set by physics: whether it is at rest and not being simulated
 * @param inverseMass set by physics: in 1/kg, and 0 unless it is dynamic
 * @param centerOfMass set by physics
 * @param pending what the next step applies
 */
@Component(value = "basalt.body", requires = Transform.class)
public record Body(
        BodyType type,
        @Checked Vector3fc velocity,
        @Checked Vector3fc angularVelocity,
        @Checked(min = 0) float mass,
        @Checked(min = 0) float linearDamping,
        @Checked(min = 0) float angularDamping,
        @Checked float gravityScale,
        int locks,
        boolean canSleep,
        boolean asleep,
        float inverseMass,
        @WorldPosition Vector3fc centerOfMass,
        @Checked Pending pending) {
    /** Locks movement along X. */
    public static final int MOVE_X = 1;
    /** Locks movement along Y. */
    public static final int MOVE_Y = 2;
    /** Locks movement along Z. */
    public static final int MOVE_Z = 4;
    /** Locks turning about X. */
    public static final int TURN_X = 8;
    /** Locks turning about Y. */
    public static final int TURN_Y = 16;
    /** Locks turning about Z. */
    public static final int TURN_Z = 32;
    /** Locks all turning. */
    public static final int ROTATION = TURN_X | TURN_Y | TURN_Z;
    /** Keeps a body in its plane, for a game seen from the side. */
    public static final int PLANE_XY = MOVE_Z | TURN_X | TURN_Y;
    /** Keeps a body in its plane, for a game seen from above. */
    public static final int PLANE_XZ = MOVE_Y | TURN_X | TURN_Z;

    /**
     * The sums that {@link Forces} adds to, and that each step applies and clears.
     *
     * @param force in N
     * @param torque in N m
     * @param angularImpulse in N m s
     */
    public record Pending(Vector3fc force, Vector3fc torque, Vector3fc angularImpulse) {}

    /** Creates a dynamic body at rest. */
    public Body() {
        this(
                BodyType.DYNAMIC,
                new Vector3f(),
                new Vector3f(),
                0,
                0,
                0.05f,
                1,
                0,
                true,
                false,
                0,
                new Vector3f(),
                new Pending(new Vector3f(), new Vector3f(), new Vector3f()));
    }

    /** Returns a body that gravity, forces, contacts and joints move. */
    public static Body dynamic() {
        return new Body();
    }

    /** Returns a body that moves only as the game says: by its velocity, or to where its transform is put. */
    public static Body kinematic() {
        return new Body().with(copy -> copy.type = BodyType.KINEMATIC);
    }

    /** Returns a body that stays in place while its surface moves at this velocity. */
    public static Body conveyor(float x, float y, float z) {
        return new Body().with(copy -> copy.type = BodyType.CONVEYOR).velocity(x, y, z);
    }

    /** Returns a copy with this velocity. */
    public Body velocity(float x, float y, float z) {
        return with(copy -> copy.velocity = new Vector3f(x, y, z));
    }

    /** Returns a copy with this velocity. */
    public Body velocity(Vector3fc value) {
        return velocity(value.x(), value.y(), value.z());
    }

    /** Returns a copy with this angular velocity. */
    public Body angularVelocity(float x, float y, float z) {
        return with(copy -> copy.angularVelocity = new Vector3f(x, y, z));
    }

    /** Returns a copy with this mass, whatever its collider's density. */
    public Body mass(float kilograms) {
        return with(copy -> copy.mass = kilograms);
    }

    /** Returns a copy whose speed and spin decay at these rates per second. */
    public Body damping(float linear, float angular) {
        return with(copy -> {
            copy.linearDamping = linear;
            copy.angularDamping = angular;
        });
    }

    /** Returns a copy that feels this multiple of gravity. */
    public Body gravityScale(float scale) {
        return with(copy -> copy.gravityScale = scale);
    }

    /** Returns a copy with these locks, joined by {@code |}. */
    public Body locks(int axes) {
        return with(copy -> copy.locks = axes);
    }

    /** Returns a copy that may, or may not, sleep. */
    public Body canSleep(boolean allowed) {
        return with(copy -> copy.canSleep = allowed);
    }

    private Body with(Consumer<Draft> change) {
        Draft copy = new Draft(this);
        change.accept(copy);
        return new Body(
                copy.type,
                copy.velocity,
                copy.angularVelocity,
                copy.mass,
                copy.linearDamping,
                copy.angularDamping,
                copy.gravityScale,
                copy.locks,
                copy.canSleep,
                asleep,
                inverseMass,
                centerOfMass,
                pending);
    }

    private static final class Draft {
        BodyType type;
        Vector3fc velocity;
        Vector3fc angularVelocity;
        float mass;
        float linearDamping;
        float angularDamping;
        float gravityScale;
        int locks;
        boolean canSleep;

        Draft(Body body) {
            type = body.type;
            velocity = body.velocity;
            angularVelocity = body.angularVelocity;
            mass = body.mass;
            linearDamping = body.linearDamping;
            angularDamping = body.angularDamping;
            gravityScale = body.gravityScale;
            locks = body.locks;
            canSleep = body.canSleep;
        }
    }

    /** What a {@code BodyView} can work out. */
    @Mixin
    public interface Motion {
        /** Returns the velocity's x. */
        float velocityX();

        /** Returns the velocity's y. */
        float velocityY();

        /** Returns the velocity's z. */
        float velocityZ();

        /** Returns the angular velocity's x. */
        float angularVelocityX();

        /** Returns the angular velocity's y. */
        float angularVelocityY();

        /** Returns the angular velocity's z. */
        float angularVelocityZ();

        /** Returns the centre of mass's x. */
        float centerOfMassX();

        /** Returns the centre of mass's y. */
        float centerOfMassY();

        /** Returns the centre of mass's z. */
        float centerOfMassZ();

        /** Stores in {@code dest} the velocity of the part of the body that is at a point, and returns that. */
        default Vector3f getVelocityAt(float x, float y, float z, Vector3f dest) {
            float rx = x - centerOfMassX(), ry = y - centerOfMassY(), rz = z - centerOfMassZ();
            float wx = angularVelocityX(), wy = angularVelocityY(), wz = angularVelocityZ();
            return dest.set(
                    velocityX() + wy * rz - wz * ry, velocityY() + wz * rx - wx * rz, velocityZ() + wx * ry - wy * rx);
        }
    }

    /**
     * How a {@code BodyMut} is pushed. A force or a torque lasts for one tick. An impulse changes the velocity at once,
     * and the angular velocity in the next step. A value that is not finite is refused, and changes nothing.
     */
    @Mixin
    public interface Forces extends Motion {
        /** Returns the body's entity. */
        long entity();

        /** Returns the inverse of the mass. */
        float inverseMass();

        /** Sets whether it is asleep. */
        void asleep(boolean value);

        /** Sets the velocity. */
        void velocity(float x, float y, float z);

        /** Returns the pending force's x. */
        float pendingForceX();

        /** Returns the pending force's y. */
        float pendingForceY();

        /** Returns the pending force's z. */
        float pendingForceZ();

        /** Sets the pending force. */
        void pendingForce(float x, float y, float z);

        /** Returns the pending torque's x. */
        float pendingTorqueX();

        /** Returns the pending torque's y. */
        float pendingTorqueY();

        /** Returns the pending torque's z. */
        float pendingTorqueZ();

        /** Sets the pending torque. */
        void pendingTorque(float x, float y, float z);

        /** Returns the pending angular impulse's x. */
        float pendingAngularImpulseX();

        /** Returns the pending angular impulse's y. */
        float pendingAngularImpulseY();

        /** Returns the pending angular impulse's z. */
        float pendingAngularImpulseZ();

        /** Sets the pending angular impulse. */
        void pendingAngularImpulse(float x, float y, float z);

        /** Wakes the body and all that it touches. */
        default void wake() {
            asleep(false);
        }

        /** Strikes the centre of mass, in N s. */
        default void impulse(float x, float y, float z) {
            Checks.finite(entity(), "impulse", x, y, z);
            float scale = inverseMass();
            velocity(velocityX() + x * scale, velocityY() + y * scale, velocityZ() + z * scale);
        }

        /** Strikes a point, in N s. */
        default void impulseAt(float x, float y, float z, float pointX, float pointY, float pointZ) {
            Checks.finite(entity(), "impulse's point", pointX, pointY, pointZ);
            impulse(x, y, z);
            float rx = pointX - centerOfMassX(), ry = pointY - centerOfMassY(), rz = pointZ - centerOfMassZ();
            angularImpulse(ry * z - rz * y, rz * x - rx * z, rx * y - ry * x);
        }

        /** Adds angular momentum, in N m s. */
        default void angularImpulse(float x, float y, float z) {
            Checks.finite(entity(), "angular impulse", x, y, z);
            pendingAngularImpulse(
                    pendingAngularImpulseX() + x, pendingAngularImpulseY() + y, pendingAngularImpulseZ() + z);
        }

        /** Pushes the centre of mass, in N. */
        default void force(float x, float y, float z) {
            Checks.finite(entity(), "force", x, y, z);
            pendingForce(pendingForceX() + x, pendingForceY() + y, pendingForceZ() + z);
        }

        /** Pushes a point, in N. */
        default void forceAt(float x, float y, float z, float pointX, float pointY, float pointZ) {
            Checks.finite(entity(), "force's point", pointX, pointY, pointZ);
            force(x, y, z);
            float rx = pointX - centerOfMassX(), ry = pointY - centerOfMassY(), rz = pointZ - centerOfMassZ();
            torque(ry * z - rz * y, rz * x - rx * z, rx * y - ry * x);
        }

        /** Twists the body, in N m. */
        default void torque(float x, float y, float z) {
            Checks.finite(entity(), "torque", x, y, z);
            pendingTorque(pendingTorqueX() + x, pendingTorqueY() + y, pendingTorqueZ() + z);
        }
    }
}
