package dev.basalt.physics.internal.geometry;

/** All that lies below Y = 0. */
public final class Plane extends Geometry {
    private static final float EXTENT = 1e5f;
    private static final float[] BOUNDS = {-EXTENT, -EXTENT, -EXTENT, EXTENT, 0, EXTENT};

    public Plane() {
        super(Identity.of("plane"), new MassSum(), 0, 2 * EXTENT);
    }

    @Override
    public void bounds(Pose pose, float[] dest, int at) {
        pose.placeBox(BOUNDS, dest, at);
        // Floats of this size round by millimetres, which must not lower the surface.
        for (int k = 0; k < 3; k++) {
            dest[at + k] -= 0.02f;
            dest[at + k + 3] += 0.02f;
        }
    }

    @Override
    public boolean raycast(Beam ray) {
        return ray.dy < 0 && ray.hit(ray.y / -ray.dy, 0, 1, 0);
    }

    @Override
    Geometry resized(float factor) {
        return this;
    }
}
