package dev.basalt.asset;

import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** An axis-aligned box around a mesh or a model. */
public record Bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    /** The bounds of something with no vertices: a point at the origin. */
    public static final Bounds ZERO = new Bounds(0, 0, 0, 0, 0, 0);

    /** Returns a new vector at the middle of the box. */
    public Vector3f center() {
        return new Vector3f(minX / 2 + maxX / 2, minY / 2 + maxY / 2, minZ / 2 + maxZ / 2);
    }

    /** Returns the radius of the sphere through the box's corners. */
    public float radius() {
        double x = (double) maxX - minX;
        double y = (double) maxY - minY;
        double z = (double) maxZ - minZ;
        return (float) (Math.sqrt(x * x + y * y + z * z) / 2);
    }

    /** Returns the smallest box that holds both. */
    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    /** Returns the smallest box that holds this one after an affine transform. */
    public Bounds transformed(Matrix4fc matrix) {
        var min = new Vector3f();
        var max = new Vector3f();
        matrix.transformAab(minX, minY, minZ, maxX, maxY, maxZ, min, max);
        return new Bounds(min.x, min.y, min.z, max.x, max.y, max.z);
    }
}
