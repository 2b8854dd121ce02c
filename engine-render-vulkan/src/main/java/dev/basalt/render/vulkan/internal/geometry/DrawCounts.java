package dev.basalt.render.vulkan.internal.geometry;

/** Sums of what was drawn. */
public final class DrawCounts {
    public int instances;
    public int calls;
    public long triangles;

    public void clear() {
        instances = 0;
        calls = 0;
        triangles = 0;
    }

    void add(int moreInstances, int moreCalls, long moreTriangles) {
        instances += moreInstances;
        calls += moreCalls;
        triangles += moreTriangles;
    }
}
