package dev.basalt.physics.internal.geometry;

/** Axis-aligned boxes as six floats: the least X, Y and Z, then the greatest. */
public final class Boxes {
    private Boxes() {}

    public static void around(float x, float y, float z, float hx, float hy, float hz, float[] dest, int at) {
        dest[at] = x - hx;
        dest[at + 1] = y - hy;
        dest[at + 2] = z - hz;
        dest[at + 3] = x + hx;
        dest[at + 4] = y + hy;
        dest[at + 5] = z + hz;
    }

    /** Makes a box that anything included replaces. */
    public static void empty(float[] dest, int at) {
        around(0, 0, 0, -Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE, dest, at);
    }

    public static void include(float x, float y, float z, float[] dest, int at) {
        dest[at] = min(dest[at], x);
        dest[at + 1] = min(dest[at + 1], y);
        dest[at + 2] = min(dest[at + 2], z);
        dest[at + 3] = max(dest[at + 3], x);
        dest[at + 4] = max(dest[at + 4], y);
        dest[at + 5] = max(dest[at + 5], z);
    }

    /** Stores the box around the first points of an array. */
    public static void ofPoints(float[] points, int count, float[] dest, int at) {
        empty(dest, at);
        for (int i = 0; i < 3 * count; i += 3) include(points[i], points[i + 1], points[i + 2], dest, at);
    }

    public static void grow(float[] box, float margin) {
        for (int k = 0; k < 3; k++) {
            box[k] -= margin;
            box[k + 3] += margin;
        }
    }

    public static void union(float[] a, int i, float[] b, int j, float[] dest, int at) {
        for (int k = 0; k < 3; k++) {
            dest[at + k] = min(a[i + k], b[j + k]);
            dest[at + k + 3] = max(a[i + k + 3], b[j + k + 3]);
        }
    }

    @SuppressWarnings("ShortCircuitBoolean") // One branch that may be mispredicted instead of six.
    public static boolean overlap(float[] a, int i, float[] b, int j) {
        return (a[i] <= b[j + 3])
                & (a[i + 3] >= b[j])
                & (a[i + 1] <= b[j + 4])
                & (a[i + 4] >= b[j + 1])
                & (a[i + 2] <= b[j + 5])
                & (a[i + 5] >= b[j + 2]);
    }

    /** Returns half the surface area. */
    static float area(float[] a, int i) {
        float x = a[i + 3] - a[i], y = a[i + 4] - a[i + 1], z = a[i + 5] - a[i + 2];
        return x * y + y * z + z * x;
    }

    /** Returns half the surface area of the box around two. */
    static float unionArea(float[] a, int i, int j) {
        float x = max(a[i + 3], a[j + 3]) - min(a[i], a[j]);
        float y = max(a[i + 4], a[j + 4]) - min(a[i + 1], a[j + 1]);
        float z = max(a[i + 5], a[j + 5]) - min(a[i + 2], a[j + 2]);
        return x * y + y * z + z * x;
    }

    /** As {@link Math#min}, without its cost for NaNs and signed zeros. */
    public static float min(float a, float b) {
        return a < b ? a : b;
    }

    public static float max(float a, float b) {
        return a > b ? a : b;
    }
}
