package dev.basalt.ai;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Objects;
import org.joml.Vector3f;

/** The corners of a way over a navigation mesh, from its start to its end. Reuse one, for example as a {@code @Scratch} parameter. */
public final class NavPath {
    final FloatArrayList corners = new FloatArrayList();

    /** Creates an empty path. */
    public NavPath() {}

    /** Returns how many corners it has, both ends included. */
    public int count() {
        return corners.size() / 3;
    }

    /** Stores a corner, and returns {@code dest}. */
    public Vector3f getCorner(int index, Vector3f dest) {
        int at = 3 * Objects.checkIndex(index, count());
        return dest.set(corners.getFloat(at), corners.getFloat(at + 1), corners.getFloat(at + 2));
    }

    /** Returns the sum of the straight lines between its corners, in metres. */
    public float length() {
        float[] c = corners.elements();
        float sum = 0;
        for (int at = 3; at < corners.size(); at += 3) {
            sum += Maths.length(c[at] - c[at - 3], c[at + 1] - c[at - 2], c[at + 2] - c[at - 1]);
        }
        return sum;
    }

    @Override
    public String toString() {
        return "NavPath[" + count() + " corners, " + length() + " m]";
    }
}
