package dev.basalt.physics.internal.geometry;

/** A point, grown by a radius. */
public final class Sphere extends Convex {
    public Sphere(float radius) {
        super(
                Identity.of("sphere", Require.size("A sphere's radius", radius)),
                mass(radius),
                radius,
                radius,
                new float[3],
                radius);
    }

    private static MassSum mass(double r) {
        return MassSum.centred(4 * Math.PI * r * r * r / 3, r * r / 5, r * r / 5, r * r / 5);
    }

    @Override
    public void bounds(Pose pose, float[] dest, int at) {
        Boxes.around(pose.x, pose.y, pose.z, radius, radius, radius, dest, at);
    }

    @Override
    public boolean raycast(Beam ray) {
        return ray.hitBall(0, radius);
    }

    @Override
    Geometry resized(float factor) {
        return new Sphere(radius * factor);
    }
}
