package dev.basalt.physics.internal.geometry;

/** Adds up volume and its first and second moments about the origin, for a density of 1. */
final class MassSum {
    double volume;
    private final double[] first = new double[3];
    /** The integrals of xx, xy, xz, yx and so on. */
    private final double[] second = new double[9];

    /** Returns the sum for a centred shape, from its volume and its mean x², y² and z². */
    static MassSum centred(double volume, double xx, double yy, double zz) {
        MassSum sum = new MassSum();
        sum.volume = volume;
        sum.second[0] = volume * xx;
        sum.second[4] = volume * yy;
        sum.second[8] = volume * zz;
        return sum;
    }

    /** Adds the signed tetrahedron between the origin and three vertices, given by their offsets in the array. */
    void addTetrahedron(float[] v, int a, int b, int c) {
        double signed = 0;
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3, k = (i + 2) % 3;
            signed += v[a + i] * ((double) v[b + j] * v[c + k] - (double) v[b + k] * v[c + j]) / 6;
        }
        volume += signed;
        for (int i = 0; i < 3; i++) {
            double sumI = (double) v[a + i] + v[b + i] + v[c + i];
            first[i] += signed * sumI / 4;
            for (int j = 0; j < 3; j++) {
                double sumJ = (double) v[a + j] + v[b + j] + v[c + j];
                double squares =
                        (double) v[a + i] * v[a + j] + (double) v[b + i] * v[b + j] + (double) v[c + i] * v[c + j];
                second[3 * i + j] += signed * (sumI * sumJ + squares) / 20;
            }
        }
    }

    void add(Geometry part, Pose pose) {
        float[] center = new float[3];
        pose.place(part.centerX, part.centerY, part.centerZ, center, 0);
        double half = ((double) part.ixx + part.iyy + part.izz) / 2;
        double[] spread = {
            half - part.ixx,
            -part.ixy,
            -part.ixz,
            -part.ixy,
            half - part.iyy,
            -part.iyz,
            -part.ixz,
            -part.iyz,
            half - part.izz
        };
        double[] turn = {pose.m00, pose.m01, pose.m02, pose.m10, pose.m11, pose.m12, pose.m20, pose.m21, pose.m22};
        volume += part.volume();
        for (int i = 0; i < 3; i++) {
            first[i] += (double) part.volume() * center[i];
            for (int j = 0; j < 3; j++) {
                double moment = (double) center[i] * center[j];
                for (int k = 0; k < 9; k++) moment += turn[3 * i + k / 3] * spread[k] * turn[3 * j + k % 3];
                second[3 * i + j] += part.volume() * moment;
            }
        }
    }

    float center(int axis) {
        return volume > 0 ? (float) (first[axis] / volume) : 0;
    }

    /** Returns an entry of the inertia tensor for unit mass, about the centre of mass. */
    float inertia(int i, int j) {
        if (volume <= 0) return 0;
        return (float)
                (i == j ? spread((i + 1) % 3, (i + 1) % 3) + spread((i + 2) % 3, (i + 2) % 3) : 0 - spread(i, j));
    }

    private double spread(int i, int j) {
        return second[3 * i + j] / volume - first[i] * first[j] / (volume * volume);
    }
}
