package dev.basalt.math;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A half-line with a unit direction. It is mutable, so that one instance can serve as a destination many times. */
public final class Ray {
    private final Vector3f origin = new Vector3f();
    private final Vector3f direction = new Vector3f(0, 0, -1);

    /** Makes a ray from the origin along -Z. */
    public Ray() {}

    /**
     * Sets the start and the direction, which is normalised.
     *
     * @throws IllegalArgumentException if the direction is zero, or a value is not finite
     */
    public Ray set(float x, float y, float z, float directionX, float directionY, float directionZ) {
        double length = Math.sqrt(
                (double) directionX * directionX + (double) directionY * directionY + (double) directionZ * directionZ);
        if (length == 0 || !Double.isFinite(length + x + y + z)) {
            throw new IllegalArgumentException("A ray needs a finite origin and a direction, but got (" + x + ", " + y
                    + ", " + z + ") along (" + directionX + ", " + directionY + ", " + directionZ + ")");
        }
        origin.set(x, y, z);
        direction.set(directionX / length, directionY / length, directionZ / length);
        return this;
    }

    /** Returns where the ray starts. */
    public Vector3fc origin() {
        return origin;
    }

    /** Returns the unit direction. */
    public Vector3fc direction() {
        return direction;
    }

    /** Writes the point at a distance along the ray to {@code dest}, and returns it. */
    public Vector3f at(float distance, Vector3f dest) {
        return dest.set(direction).mul(distance).add(origin);
    }

    /** Returns the distance to the plane of points p with {@code normal . p = offset}, or infinity for a miss. */
    public float distanceToPlane(float normalX, float normalY, float normalZ, float offset) {
        float distance = (offset - origin.dot(normalX, normalY, normalZ)) / direction.dot(normalX, normalY, normalZ);
        return distance >= 0 ? distance : Float.POSITIVE_INFINITY;
    }

    /** Returns the distance to a solid sphere: 0 from inside, or infinity for a miss. */
    public float distanceToSphere(float x, float y, float z, float radius) {
        double toX = (double) x - origin.x;
        double toY = (double) y - origin.y;
        double toZ = (double) z - origin.z;
        if (toX * toX + toY * toY + toZ * toZ <= (double) radius * radius) return 0;
        double along = toX * direction.x + toY * direction.y + toZ * direction.z;
        // Measuring the miss directly keeps small, far spheres from vanishing in rounding.
        double missX = toX - along * direction.x;
        double missY = toY - along * direction.y;
        double missZ = toZ - along * direction.z;
        double halfChordSquared = (double) radius * radius - (missX * missX + missY * missY + missZ * missZ);
        if (along < 0 || halfChordSquared < 0) return Float.POSITIVE_INFINITY;
        return (float) (along - Math.sqrt(halfChordSquared));
    }

    @Override
    public String toString() {
        return "Ray[(" + origin.x + ", " + origin.y + ", " + origin.z + ") along (" + direction.x + ", " + direction.y
                + ", " + direction.z + ")]";
    }
}
