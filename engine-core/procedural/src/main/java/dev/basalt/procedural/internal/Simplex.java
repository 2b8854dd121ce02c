package dev.basalt.procedural.internal;

import dev.basalt.procedural.Noise;

/**
 * Gradient noise on a lattice of triangles or tetrahedra, found by shearing space so that they fill squares or cubes.
 * Each corner's influence ends before the opposite face, so the sum is continuous.
 */
public record Simplex(long seed) implements Noise {
    private static final double SHEAR_2D = (Math.sqrt(3) - 1) / 2;
    private static final double UNSHEAR_2D = (3 - Math.sqrt(3)) / 6;

    // The reciprocals of the greatest sums, which arise when every gradient points at the sample.
    private static final float SCALE_2D = 99.2f;
    private static final float SCALE_3D = 107.6f;

    @Override
    public float at(double x, double y) {
        double shear = (x + y) * SHEAR_2D;
        long i = Lattice.floor(x + shear), j = Lattice.floor(y + shear);
        double back = (i + j) * UNSHEAR_2D;
        float dx = (float) (x - i + back), dy = (float) (y - j + back);
        int first = dx > dy ? 1 : 0;
        return SCALE_2D
                * (corner(i, j, dx, dy, 0, 0) + corner(i, j, dx, dy, first, 1 - first) + corner(i, j, dx, dy, 1, 1));
    }

    @Override
    public float at(double x, double y, double z) {
        double shear = (x + y + z) / 3;
        long i = Lattice.floor(x + shear), j = Lattice.floor(y + shear), k = Lattice.floor(z + shear);
        double back = (i + j + k) / 6.0;
        float dx = (float) (x - i + back), dy = (float) (y - j + back), dz = (float) (z - k + back);
        // The corners are reached by stepping along the axes, from that of the greatest offset to that of the least.
        int rankX = (dx < dy ? 1 : 0) + (dx < dz ? 1 : 0);
        int rankY = (dy <= dx ? 1 : 0) + (dy < dz ? 1 : 0);
        int rankZ = 3 - rankX - rankY;
        float sum = 0;
        for (int steps = 0; steps < 4; steps++) {
            int a = rankX < steps ? 1 : 0, b = rankY < steps ? 1 : 0, c = rankZ < steps ? 1 : 0;
            float ox = dx - a + steps / 6f, oy = dy - b + steps / 6f, oz = dz - c + steps / 6f;
            float reach = 0.5f - ox * ox - oy * oy - oz * oz;
            if (reach > 0) {
                sum += reach * reach * reach * reach * Gradients.along(seed, i + a, j + b, k + c, ox, oy, oz);
            }
        }
        return SCALE_3D * sum;
    }

    private float corner(long i, long j, float dx, float dy, int a, int b) {
        float back = (a + b) * (float) UNSHEAR_2D;
        float ox = dx - a + back, oy = dy - b + back;
        float reach = 0.5f - ox * ox - oy * oy;
        return reach > 0 ? reach * reach * reach * reach * Gradients.along(seed, i + a, j + b, ox, oy) : 0;
    }
}
