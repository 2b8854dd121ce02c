package dev.basalt.physics.internal.geometry;

import dev.basalt.math.Maths;
import dev.basalt.physics.Shape;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What the engine knows about any {@link Shape}. Nothing in it changes after construction, arrays included. */
public abstract sealed class Geometry implements Shape permits Convex, Plane, Surface, Compound {
    /** The centre of mass. */
    public final float centerX, centerY, centerZ;
    /** The inertia tensor for unit mass, about the centre of mass. */
    public final float ixx, iyy, izz, ixy, ixz, iyz;
    /** The radius of a ball that fits inside the thinnest part; 0 for a shape without volume. */
    public final float innerRadius;
    /** The radius of a ball about the centre of mass that holds the shape. */
    public final float outerRadius;

    private final float volume;
    private final Identity identity;

    Geometry(Identity identity, MassSum mass, float innerRadius, float outerRadius) {
        this.identity = identity;
        this.innerRadius = innerRadius;
        this.outerRadius = outerRadius;
        volume = (float) mass.volume;
        centerX = mass.center(0);
        centerY = mass.center(1);
        centerZ = mass.center(2);
        ixx = mass.inertia(0, 0);
        iyy = mass.inertia(1, 1);
        izz = mass.inertia(2, 2);
        ixy = mass.inertia(0, 1);
        ixz = mass.inertia(0, 2);
        iyz = mass.inertia(1, 2);
    }

    public static Geometry of(Shape shape) {
        if (shape instanceof Geometry geometry) return geometry;
        throw new IllegalArgumentException("A shape must come from a factory of Shape, but this is " + shape);
    }

    /** Stores the box around the shape at a pose. */
    public abstract void bounds(Pose pose, float[] dest, int at);

    /** Shortens a ray in the shape's own frame to where it enters, if it does. It leaves a solid unhindered. */
    public abstract boolean raycast(Beam ray);

    abstract Geometry resized(float factor);

    /** Returns whether it has a volume, and so a mass. */
    public final boolean solid() {
        return volume > 0;
    }

    @Override
    public final float volume() {
        return volume;
    }

    @Override
    public final Vector3f getCenterOfMass(Vector3f dest) {
        return dest.set(centerX, centerY, centerZ);
    }

    @Override
    public final Shape at(float x, float y, float z) {
        Require.coordinates("A shape's offset", new float[] {x, y, z});
        return Compound.placed(this, new Pose().moveTo(x, y, z));
    }

    @Override
    public final Shape rotated(Quaternionfc q) {
        float unit = Require.rotation("A shape's rotation", q);
        return Compound.placed(this, new Pose().set(0, 0, 0, q.x() * unit, q.y() * unit, q.z() * unit, q.w() * unit));
    }

    @Override
    public final Shape scaled(float factor) {
        if (!(factor > 0 && Float.isFinite(factor))) {
            throw new IllegalArgumentException("A shape's scale must be positive and finite, but is " + factor);
        }
        return resized(factor);
    }

    @Override
    public final String path() {
        return identity.path();
    }

    @Override
    public final long id() {
        return identity.id();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Geometry shape && shape.id() == id();
    }

    @Override
    public final int hashCode() {
        return Long.hashCode(id());
    }

    @Override
    public final String toString() {
        return path();
    }

    static float[] times(float[] values, float factor) {
        float[] result = new float[values.length];
        for (int i = 0; i < values.length; i++) result[i] = values[i] * factor;
        return result;
    }

    /** Returns the distance from the centre of mass to the farthest point. */
    static float reach(float[] points, MassSum mass) {
        float x = mass.center(0), y = mass.center(1), z = mass.center(2), reach = 0;
        for (int i = 0; i < points.length; i += 3) {
            reach = Math.max(reach, Maths.length(points[i] - x, points[i + 1] - y, points[i + 2] - z));
        }
        return reach;
    }
}
