package dev.basalt.transform;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Interpolated;
import dev.basalt.ecs.Mixin;
import dev.basalt.ecs.WorldPosition;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An entity's place relative to its {@link Parent}, or to the world if it has none. Frames interpolate it between
 * ticks, except after a spawn, an insert or a {@link Motion#teleport teleport}.
 *
 * @param position the offset in metres
 * @param rotation a unit quaternion
 * @param scale the factor along each of the entity's own axes
 */
@Component(value = "basalt.transform", requires = WorldTransform.class)
public record Transform(
        @Interpolated @WorldPosition(unless = Parent.class) Vector3fc position,
        @Interpolated Quaternionfc rotation,
        @Interpolated Vector3fc scale) {
    /** Creates the transform that changes nothing. */
    public Transform() {
        this(new Vector3f(), new Quaternionf(), new Vector3f(1));
    }

    /** Returns an unrotated, unscaled transform at a position. */
    public static Transform at(float x, float y, float z) {
        return new Transform(new Vector3f(x, y, z), new Quaternionf(), new Vector3f(1));
    }

    /** Returns an unrotated, unscaled transform at a position. */
    public static Transform at(Vector3fc position) {
        return at(position.x(), position.y(), position.z());
    }

    /** Returns a copy that is turned further about an axis of its own. */
    public Transform rotated(float axisX, float axisY, float axisZ, float radians) {
        return new Transform(
                position,
                new Quaternionf(rotation).mul(Rotations.axisAngle(axisX, axisY, axisZ, radians, new Quaternionf())),
                scale);
    }

    /** Returns a copy that is moved by so many metres along its own axes, whatever its scale. */
    public Transform moved(float x, float y, float z) {
        return new Transform(rotation.transform(new Vector3f(x, y, z)).add(position), rotation, scale);
    }

    /** Returns a copy whose forward axis, -Z, points at a position. */
    public Transform lookingAt(float x, float y, float z) {
        return new Transform(
                position,
                Rotations.lookAlong(x - position.x(), y - position.y(), z - position.z(), new Quaternionf()),
                scale);
    }

    /** Returns a copy whose forward axis, -Z, points at a position. */
    public Transform lookingAt(Vector3fc target) {
        return lookingAt(target.x(), target.y(), target.z());
    }

    /** Returns a copy with its scale multiplied. */
    public Transform scaled(float factor) {
        return scaled(factor, factor, factor);
    }

    /** Returns a copy with its scale multiplied along each axis. */
    public Transform scaled(float x, float y, float z) {
        return new Transform(position, rotation, scale.mul(x, y, z, new Vector3f()));
    }

    /** What a {@code TransformView} can work out. */
    @Mixin
    public interface Directions {
        /** Returns the rotation's x. */
        float rotationX();

        /** Returns the rotation's y. */
        float rotationY();

        /** Returns the rotation's z. */
        float rotationZ();

        /** Returns the rotation's w. */
        float rotationW();

        /** Stores the entity's -Z axis in {@code dest}, and returns that. */
        default Vector3f getForward(Vector3f dest) {
            float x = rotationX(), y = rotationY(), z = rotationZ(), w = rotationW();
            return dest.set(-2 * (x * z + y * w), -2 * (y * z - x * w), 2 * (x * x + y * y) - 1);
        }

        /** Stores the entity's +X axis in {@code dest}, and returns that. */
        default Vector3f getRight(Vector3f dest) {
            float x = rotationX(), y = rotationY(), z = rotationZ(), w = rotationW();
            return dest.set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
        }

        /** Stores the entity's +Y axis in {@code dest}, and returns that. */
        default Vector3f getUp(Vector3f dest) {
            float x = rotationX(), y = rotationY(), z = rotationZ(), w = rotationW();
            return dest.set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
        }
    }

    /** What a {@code TransformMut} can do, with the same bits on every machine. */
    @Mixin
    public interface Motion extends Directions {
        /** Returns the position's x. */
        float positionX();

        /** Returns the position's y. */
        float positionY();

        /** Returns the position's z. */
        float positionZ();

        /** Sets the position. */
        void position(float x, float y, float z);

        /** Sets the rotation. */
        void rotation(float x, float y, float z, float w);

        /** Makes this tick's change a jump. */
        void snap();

        /** Moves by an offset along the parent's axes. */
        default void translate(float x, float y, float z) {
            position(positionX() + x, positionY() + y, positionZ() + z);
        }

        /** Jumps to a position. No frame shows the entity, or its children, on the way. */
        default void teleport(float x, float y, float z) {
            position(x, y, z);
            snap();
        }

        /** Jumps to a position. No frame shows the entity, or its children, on the way. */
        default void teleport(Vector3fc position) {
            teleport(position.x(), position.y(), position.z());
        }

        /** Turns about an axis of the entity's own, which must have length 1. */
        default void rotate(float axisX, float axisY, float axisZ, float radians) {
            float sine = Maths.sin(radians / 2), c = Maths.cos(radians / 2);
            float ax = axisX * sine, ay = axisY * sine, az = axisZ * sine;
            float x = rotationX(), y = rotationY(), z = rotationZ(), w = rotationW();
            float nx = w * ax + x * c + y * az - z * ay;
            float ny = w * ay - x * az + y * c + z * ax;
            float nz = w * az + x * ay - y * ax + z * c;
            float nw = w * c - x * ax - y * ay - z * az;
            // Rounding would otherwise build up into a scale over many ticks.
            float unit = 1 / Maths.sqrt(nx * nx + ny * ny + nz * nz + nw * nw);
            rotation(nx * unit, ny * unit, nz * unit, nw * unit);
        }

        /** Points the forward axis, -Z, at a position in the parent's space. */
        default void lookAt(float x, float y, float z) {
            Quaternionf turned =
                    Rotations.lookAlong(x - positionX(), y - positionY(), z - positionZ(), new Quaternionf());
            rotation(turned.x, turned.y, turned.z, turned.w);
        }

        /** Points the forward axis, -Z, at a position in the parent's space. */
        default void lookAt(Vector3fc target) {
            lookAt(target.x(), target.y(), target.z());
        }
    }
}
