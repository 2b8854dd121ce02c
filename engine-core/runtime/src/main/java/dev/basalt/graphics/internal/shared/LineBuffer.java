package dev.basalt.graphics.internal.shared;

import dev.basalt.asset.Color;
import it.unimi.dsi.fastutil.floats.FloatArrayList;

/** Line segments as pairs of vertices. */
public final class LineBuffer {
    /** A vertex is x, y and z, then linear red, green, blue and alpha. */
    public static final int VERTEX_FLOATS = 7;

    private final FloatArrayList floats = new FloatArrayList();

    /** Twice the number of segments. */
    public int vertexCount() {
        return floats.size() / VERTEX_FLOATS;
    }

    /** The backing array, of which the first {@link #vertexCount()} vertices count. */
    public float[] vertices() {
        return floats.elements();
    }

    /** Appends one end of a segment. */
    public void addVertex(float x, float y, float z, Color color) {
        floats.add(x);
        floats.add(y);
        floats.add(z);
        floats.add(color.r());
        floats.add(color.g());
        floats.add(color.b());
        floats.add(color.a());
    }

    /** Appends another buffer's segments. */
    public void addAll(LineBuffer other) {
        floats.addElements(floats.size(), other.floats.elements(), 0, other.floats.size());
    }

    /** Empties the buffer, keeping its memory. */
    public void clear() {
        floats.clear();
    }
}
