package dev.basalt.physics.internal.geometry;

/** A segment along Y, grown by a radius. */
public final class Capsule extends Convex {
    /** Half the length of the segment. */
    public final float half;

    public Capsule(float radius, float height) {
        super(
                identify(radius, height),
                mass(radius, height / 2.0 - radius),
                radius,
                height / 2,
                new float[] {0, radius - height / 2, 0, 0, height / 2 - radius, 0},
                radius);
        half = height / 2 - radius;
    }

    private static Identity identify(float radius, float height) {
        if (2 * Require.size("A capsule's radius", radius) > Require.size("A capsule's height", height)) {
            throw new IllegalArgumentException(
                    "A capsule's height includes its round ends, so it must be at least twice the radius " + radius
                            + ", but is " + height);
        }
        return Identity.of("capsule", radius, height);
    }

    private static MassSum mass(double r, double half) {
        double tube = 2 * Math.PI * r * r * half, ends = 4 * Math.PI * r * r * r / 3, volume = tube + ends;
        double across = (tube * r * r / 4 + ends * r * r / 5) / volume;
        double along = (tube * half * half / 3 + ends * (r * r / 5 + half * half + 0.75 * half * r)) / volume;
        return MassSum.centred(volume, across, along, across);
    }

    @Override
    public void bounds(Pose pose, float[] dest, int at) {
        Boxes.around(
                pose.x,
                pose.y,
                pose.z,
                Math.abs(pose.m01) * half + radius,
                Math.abs(pose.m11) * half + radius,
                Math.abs(pose.m21) * half + radius,
                dest,
                at);
    }

    @Override
    public boolean raycast(Beam ray) {
        float beyond = Math.max(Math.abs(ray.y) - half, 0);
        if (ray.x * ray.x + beyond * beyond + ray.z * ray.z < radius * radius) return false;
        if (ray.hitTube(radius, half)) return true;
        boolean top = ray.hitBall(half, radius);
        return ray.hitBall(-half, radius) || top;
    }

    @Override
    Geometry resized(float factor) {
        return new Capsule(radius * factor, 2 * outerRadius * factor);
    }
}
