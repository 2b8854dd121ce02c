package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.Sphere;
import org.jspecify.annotations.Nullable;

/** A steady move between two poses: the centre of mass goes straight while the shape turns about it. */
final class Motion {
    /** Seven floats for each end, with the centre of mass as the position. */
    private final float[] ends = new float[14];

    private final Pose whole = new Pose();
    private final Pose world = new Pose();
    private float centerX, centerY, centerZ;
    float dx, dy, dz;
    /** How far turning alone can carry a point of the shape. */
    float swing;

    void set(Geometry shape, float[] from, int fromAt, float[] to, int toAt) {
        float[] e = ends;
        centerX = shape.centerX;
        centerY = shape.centerY;
        centerZ = shape.centerZ;
        whole.set(from, fromAt).place(centerX, centerY, centerZ, e, 0);
        whole.set(to, toAt).place(centerX, centerY, centerZ, e, 7);
        float dot = 0, chord = 0;
        for (int k = 3; k < 7; k++) dot += from[fromAt + k] * to[toAt + k];
        for (int k = 3; k < 7; k++) {
            e[k] = from[fromAt + k];
            e[7 + k] = dot < 0 ? -to[toAt + k] : to[toAt + k];
            chord += (e[7 + k] - e[k]) * (e[7 + k] - e[k]);
        }
        dx = e[7] - e[0];
        dy = e[8] - e[1];
        dz = e[9] - e[2];
        swing = shape instanceof Sphere ? 0 : 2 * Maths.sqrt(chord) * shape.outerRadius;
    }

    /** Stores the shape's position and rotation at a fraction of the move. */
    void store(float t, float[] dest) {
        float squared = 0;
        for (int k = 3; k < 7; k++) {
            dest[k] = ends[k] + t * (ends[7 + k] - ends[k]);
            squared += dest[k] * dest[k];
        }
        for (int k = 3; k < 7; k++) dest[k] /= Maths.sqrt(squared);
        at(t, null).place(0, 0, 0, dest, 0);
    }

    /** Returns the world pose of the shape, or of one of its parts, at a fraction of the move. It is reused. */
    Pose at(float t, @Nullable Pose part) {
        float[] e = ends;
        float x = e[3] + t * (e[10] - e[3]),
                y = e[4] + t * (e[11] - e[4]),
                z = e[5] + t * (e[12] - e[5]),
                w = e[6] + t * (e[13] - e[6]);
        float unit = 1 / Maths.sqrt(x * x + y * y + z * z + w * w);
        Pose p = whole.set(0, 0, 0, x * unit, y * unit, z * unit, w * unit);
        p.moveTo(
                e[0] + t * dx - p.turnX(centerX, centerY, centerZ),
                e[1] + t * dy - p.turnY(centerX, centerY, centerZ),
                e[2] + t * dz - p.turnZ(centerX, centerY, centerZ));
        return part == null ? p : world.compose(p, part);
    }
}
