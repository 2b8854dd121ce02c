package dev.basalt.physics.internal.collision;

/** Where two shapes touch or nearly touch, in world space. The next collision overwrites it. */
public final class Manifolds {
    public static final int MAX = 8;
    public static final int MAX_POINTS = 4;

    public int count;
    /** What to pass to the next collision of the same pair. */
    public int cache;

    public final int[] pointCount = new int[MAX];
    /** Three floats for each manifold: the unit normal from the first shape to the second. */
    public final float[] normals = new float[3 * MAX];
    /** Point i of manifold m is at {@code 4 * (4 * m + i)}: its place midway between the surfaces, then their gap. */
    public final float[] points = new float[4 * MAX_POINTS * MAX];
    /** At {@code 4 * m + i}: names the features that meet there, and is unique within the pair. */
    public final int[] ids = new int[MAX_POINTS * MAX];

    /** Returns the smallest gap in a manifold; it is negative where the shapes overlap. */
    public float separation(int manifold) {
        return points[4 * deepest(manifold) + 3];
    }

    /** Returns the index of a manifold's point with the smallest gap. */
    public int deepest(int manifold) {
        int first = MAX_POINTS * manifold, best = first;
        for (int k = first + 1; k < first + pointCount[manifold]; k++) {
            if (points[4 * k + 3] < points[4 * best + 3]) best = k;
        }
        return best;
    }
}
