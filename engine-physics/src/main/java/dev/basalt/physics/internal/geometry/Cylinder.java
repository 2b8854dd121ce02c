package dev.basalt.physics.internal.geometry;

import dev.basalt.math.Maths;

/**
 * A cylinder along Y. Its core is two discs, a little smaller, so that shapes which touch it stay clear of the core.
 */
public final class Cylinder extends Convex {
    public final float fullRadius;
    public final float halfHeight;

    public Cylinder(float radius, float height) {
        this(
                Require.size("A cylinder's radius", radius),
                Require.size("A cylinder's height", height) / 2,
                Math.min(0.02f, 0.2f * Math.min(radius, height / 2)));
    }

    private Cylinder(float r, float half, float bevel) {
        super(
                Identity.of("cylinder", r, 2 * half),
                MassSum.centred(2 * Math.PI * r * r * half, r * r / 4.0, half * half / 3.0, r * r / 4.0),
                Math.min(r, half),
                Maths.length(r, half),
                new float[] {0, bevel - half, 0, 0, half - bevel, 0},
                bevel);
        fullRadius = r;
        halfHeight = half;
    }

    @Override
    public void bounds(Pose pose, float[] dest, int at) {
        Boxes.around(
                pose.x,
                pose.y,
                pose.z,
                extent(pose.m00, pose.m01, pose.m02),
                extent(pose.m10, pose.m11, pose.m12),
                extent(pose.m20, pose.m21, pose.m22),
                dest,
                at);
    }

    private float extent(float x, float y, float z) {
        return Math.abs(y) * halfHeight + fullRadius * Maths.sqrt(x * x + z * z);
    }

    @Override
    public boolean raycast(Beam ray) {
        if (ray.hitTube(fullRadius, halfHeight)) return true;
        float side = ray.dy < 0 ? 1 : -1, t = (side * halfHeight - ray.y) / ray.dy;
        float x = ray.x + t * ray.dx, z = ray.z + t * ray.dz;
        return x * x + z * z <= fullRadius * fullRadius && ray.hit(t, 0, side, 0);
    }

    @Override
    Geometry resized(float factor) {
        return new Cylinder(fullRadius * factor, 2 * halfHeight * factor);
    }
}
