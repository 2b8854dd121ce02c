package dev.basalt.formats.internal.obj;

import dev.basalt.app.BasaltException;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Cuts a polygon of n corners into n - 2 triangles of the same winding, by clipping ears in the plane that it most
 * nearly lies in. It copes with corners in a line, repeated corners and holes joined by a bridge. A polygon that
 * crosses itself has no right answer, and still gets its n - 2 triangles.
 */
final class Triangulator {
    /** Ear clipping can take cubic time, so a file has an allowance of tests: this, and some more for each corner. */
    private static final long BASE_ALLOWANCE = 500_000_000;

    private static final int ALLOWANCE_PER_CORNER = 200;

    private final IntArrayList concave = new IntArrayList();
    private double[] x = {};
    private double[] y = {};
    private int[] before = {};
    private int[] after = {};
    private long allowance = BASE_ALLOWANCE;

    /** Adds triples of corner numbers to {@code out}. The polygon is x, y and z for each corner. */
    void cut(double[] polygon, int size, double[] normal, IntArrayList out) {
        if (size == 3) {
            emit(0, 1, 2, out);
            return;
        }
        project(polygon, size, normal);
        allowance += (long) size * ALLOWANCE_PER_CORNER;
        int corner = 1;
        int misses = 0;
        for (int left = size; left > 3; ) {
            // After a lap with no ear, a flat corner will do; after two, any.
            if (misses >= 2 * left || (misses >= left ? turn(corner) == 0 : isEar(corner))) {
                emit(before[corner], corner, after[corner], out);
                int next = after[corner];
                after[before[corner]] = next;
                before[next] = before[corner];
                after[corner] = -1;
                corner = next;
                left--;
                misses = 0;
            } else {
                corner = after[corner];
                misses++;
            }
            if (--allowance < 0) {
                throw new BasaltException("a concave face of " + size + " corners is too intricate; export triangles");
            }
        }
        emit(before[corner], corner, after[corner], out);
    }

    private void project(double[] polygon, int size, double[] normal) {
        if (x.length < size) {
            x = new double[size];
            y = new double[size];
            before = new int[size];
            after = new int[size];
        }
        int axis = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
        if (Math.abs(normal[2]) > Math.abs(normal[axis])) axis = 2;
        for (int i = 0; i < size; i++) {
            x[i] = polygon[i * 3 + (axis + 1) % 3] * (normal[axis] < 0 ? -1 : 1);
            y[i] = polygon[i * 3 + (axis + 2) % 3];
            before[i] = (i + size - 1) % size;
            after[i] = (i + 1) % size;
        }
        concave.clear();
        for (int i = 0; i < size; i++) {
            if (turn(i) <= 0) concave.add(i);
        }
    }

    /** Only a corner that is not convex can lie in an ear, so a convex polygon takes linear time. */
    private boolean isEar(int b) {
        if (turn(b) <= 0) return false;
        int a = before[b];
        int c = after[b];
        for (int i = 0; i < concave.size(); i++) {
            allowance--;
            int p = concave.getInt(i);
            if (after[p] < 0 || same(p, a) || same(p, b) || same(p, c)) continue;
            if (side(c, a, p) >= 0 && side(a, b, p) >= 0 && side(b, c, p) >= 0) return false;
        }
        return true;
    }

    private double turn(int corner) {
        return side(before[corner], corner, after[corner]);
    }

    private double side(int from, int to, int point) {
        return (x[to] - x[from]) * (y[point] - y[from]) - (y[to] - y[from]) * (x[point] - x[from]);
    }

    private boolean same(int a, int b) {
        return x[a] == x[b] && y[a] == y[b];
    }

    private static void emit(int a, int b, int c, IntArrayList out) {
        out.add(a);
        out.add(b);
        out.add(c);
    }
}
