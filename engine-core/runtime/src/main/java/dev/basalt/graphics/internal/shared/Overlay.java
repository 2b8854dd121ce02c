package dev.basalt.graphics.internal.shared;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Resource;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Textured, clipped triangles in window pixels, drawn in order over the finished picture. It is emptied before each
 * frame. Colours are sRGB with straight alpha, and are neither lit nor tone mapped.
 */
@Resource(local = true)
public final class Overlay {
    /** The ints of a vertex: the bits of the floats x, y, u and v, and then its colour with red in the lowest byte. */
    public static final int VERTEX_INTS = 5;

    /** The u of a vertex that shows its colour alone, whatever the texture. So shapes and text can share a batch. */
    public static final float PLAIN = -1e6f;

    /** A run of indices with one texture and one clip rectangle, whose right and bottom are exclusive. */
    public static final class Batch {
        public @Nullable Asset<TextureData> texture;
        public boolean pixelated;
        public int left;
        public int top;
        public int right;
        public int bottom;
        public int firstIndex;
        public int indexCount;

        private Batch() {}
    }

    private final IntArrayList vertices = new IntArrayList();
    private final IntArrayList indices = new IntArrayList();
    /** Reused from frame to frame; the first {@link #batchCount} are in use. */
    private final List<Batch> batches = new ArrayList<>();

    private final Batch next = new Batch();
    private int batchCount;

    /** Creates an empty list. */
    public Overlay() {
        clear();
    }

    /** Returns a vertex's form of a colour. */
    public static int pack(Color color) {
        int alpha = Math.round(255 * Math.max(0, Math.min(1, color.a())));
        return alpha << 24 | Integer.reverseBytes(color.toSrgb()) >>> 8;
    }

    /** Forgets all triangles, the texture and the clip rectangle. */
    public void clear() {
        vertices.clear();
        indices.clear();
        batchCount = 0;
        next.texture = null;
        clip(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    /** Clips the triangles that follow. */
    public void clip(int left, int top, int right, int bottom) {
        next.left = left;
        next.top = top;
        next.right = right;
        next.bottom = bottom;
    }

    /** Gives the triangles that follow a texture. They are left out until it has loaded. */
    public void texture(@Nullable Asset<TextureData> texture, boolean pixelated) {
        next.texture = texture;
        next.pixelated = pixelated;
    }

    /** Adds a vertex and returns its index. */
    public int vertex(float x, float y, float u, float v, int color) {
        vertices.add(Float.floatToRawIntBits(x));
        vertices.add(Float.floatToRawIntBits(y));
        vertices.add(Float.floatToRawIntBits(u));
        vertices.add(Float.floatToRawIntBits(v));
        vertices.add(color);
        return vertexCount() - 1;
    }

    /** Adds a triangle of three vertices, in either winding. */
    public void triangle(int a, int b, int c) {
        int count = vertexCount();
        indices.add(Objects.checkIndex(a, count));
        indices.add(Objects.checkIndex(b, count));
        indices.add(Objects.checkIndex(c, count));
        Batch batch = batchCount > 0 && continues(batches.get(batchCount - 1)) ? batches.get(batchCount - 1) : begin();
        batch.indexCount += 3;
    }

    /** Adds a rectangle, with the texture coordinates of its top left and bottom right corners. */
    public void rectangle(float x0, float y0, float x1, float y1, float u0, float v0, float u1, float v1, int color) {
        int first = vertex(x0, y0, u0, v0, color);
        vertex(x1, y0, u1, v0, color);
        vertex(x1, y1, u1, v1, color);
        vertex(x0, y1, u0, v1, color);
        triangle(first, first + 1, first + 2);
        triangle(first, first + 2, first + 3);
    }

    /** Returns the number of vertices. */
    public int vertexCount() {
        return vertices.size() / VERTEX_INTS;
    }

    /** Returns the array that begins with the vertices. */
    public int[] vertices() {
        return vertices.elements();
    }

    /** Returns the number of indices. */
    public int indexCount() {
        return indices.size();
    }

    /** Returns the array that begins with the indices. */
    public int[] indices() {
        return indices.elements();
    }

    /** Returns the number of batches, each of which is a draw call. */
    public int batchCount() {
        return batchCount;
    }

    /** Returns a batch, which is valid until {@link #clear}. */
    public Batch batch(int index) {
        return batches.get(Objects.checkIndex(index, batchCount));
    }

    private boolean continues(Batch last) {
        return Objects.equals(last.texture, next.texture)
                && last.pixelated == next.pixelated
                && last.left == next.left
                && last.top == next.top
                && last.right == next.right
                && last.bottom == next.bottom;
    }

    private Batch begin() {
        if (batchCount == batches.size()) batches.add(new Batch());
        Batch batch = batches.get(batchCount++);
        batch.texture = next.texture;
        batch.pixelated = next.pixelated;
        batch.left = next.left;
        batch.top = next.top;
        batch.right = next.right;
        batch.bottom = next.bottom;
        batch.firstIndex = indices.size() - 3;
        batch.indexCount = 0;
        return batch;
    }
}
