package dev.basalt.render.vulkan.internal.lighting;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Projection;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Lists, for each cell of a grid over a camera's view, the spheres that may reach into it. The grid is even across the
 * picture, and its slices thicken with depth between the nearest sphere and the farthest. No list has a limit.
 */
final class LightClusters {
    // The grid of lamps.glsl.
    static final int ACROSS = 32;
    static final int DOWN = 18;
    static final int SLICES = 24;
    static final int CELLS = ACROSS * DOWN * SLICES;

    private static final float LOG_2 = (float) Math.log(2);
    /** Of a cell: covers the jitter of a frame, and the rounding of the shader's own sums. */
    private static final float SLACK = 0.05f;
    /** A sphere, a slice, and the first and last column and row that the sphere covers in that slice. */
    private static final int PATCH_INTS = 6;

    /** For each cell the index in this array at which its list begins, then the last one's end, then the lists. */
    int[] data = new int[2 * CELLS];

    float sliceStart;
    float sliceScale;

    /** In camera space, with the depth in z: four floats each. */
    private final FloatArrayList spheres = new FloatArrayList();

    private final IntArrayList patches = new IntArrayList();
    private final float[] sliceDepths = new float[SLICES + 1];
    private final Vector3f point = new Vector3f();

    void clear() {
        spheres.clear();
    }

    /** Adds a sphere of the world, whose number is the count of those before it. */
    void add(ActiveCamera camera, Vector3fc centre, float radius) {
        camera.view().transformPosition(centre, point);
        spheres.add(point.x);
        spheres.add(point.y);
        spheres.add(-point.z);
        spheres.add(radius);
    }

    /** Fills {@link #data}, each list in rising order, and returns how much of it is used. */
    int build(ActiveCamera camera) {
        fitSlices(camera.camera());
        patches.clear();
        for (int sphere = 0; 4 * sphere < spheres.size(); sphere++) cover(camera, sphere);

        Arrays.fill(data, 0, CELLS + 1, 0);
        visitCells(false);
        // Each cell first holds its list's end. Filling from the back leaves it at the start.
        int end = CELLS + 1;
        for (int cell = 0; cell <= CELLS; cell++) {
            end = Math.addExact(end, data[cell]);
            data[cell] = end;
        }
        data = IntArrays.grow(data, end + 1, CELLS + 1);
        visitCells(true);
        // A shader may read one place beyond the last list before it sees that the list has ended.
        return end + 1;
    }

    int sliceAt(float depth) {
        float doublings = (float) Math.log1p(Math.max(depth - sliceStart, 0)) / LOG_2;
        return Math.min(SLICES - 1, (int) (doublings * sliceScale));
    }

    private void fitSlices(Camera lens) {
        float nearest = Float.MAX_VALUE;
        float farthest = lens.near();
        for (int at = 0; at < spheres.size(); at += 4) {
            nearest = Math.min(nearest, spheres.getFloat(at + 2) - spheres.getFloat(at + 3));
            farthest = Math.max(farthest, spheres.getFloat(at + 2) + spheres.getFloat(at + 3));
        }
        sliceStart = Math.max(lens.near(), Math.min(nearest, farthest));
        float span = Math.max(Math.min(farthest, lens.far()) - sliceStart, 1e-3f);
        // The last slice begins beyond every sphere, so that all that lies there finds an empty list.
        sliceScale = (SLICES - 1.1f) * LOG_2 / (float) Math.log1p(span);
        for (int slice = 0; slice <= SLICES; slice++) {
            sliceDepths[slice] = sliceStart + (float) Math.expm1(slice * LOG_2 / sliceScale);
        }
    }

    private void cover(ActiveCamera camera, int sphere) {
        float x = spheres.getFloat(4 * sphere);
        float y = spheres.getFloat(4 * sphere + 1);
        float depth = spheres.getFloat(4 * sphere + 2);
        float radius = spheres.getFloat(4 * sphere + 3);
        boolean perspective = camera.camera().projection() == Projection.PERSPECTIVE;
        float scaleX = camera.projection().m00();
        float scaleY = -camera.projection().m11();
        for (int slice = sliceAt(depth - radius), last = sliceAt(depth + radius); slice <= last; slice++) {
            float near = Math.max(sliceDepths[slice], depth - radius);
            float far = Math.max(near, Math.min(sliceDepths[slice + 1], depth + radius));
            // The widest circle of the sphere within this slice.
            float off = Math.max(0, Math.max(near - depth, depth - far));
            float circle = (float) Math.sqrt(Math.max(0, radius * radius - off * off));
            float nearScale = perspective ? 1 / near : 1;
            float farScale = perspective ? 1 / far : 1;
            int left = firstCell((x - circle) * scaleX, nearScale, farScale, ACROSS);
            int right = lastCell((x + circle) * scaleX, nearScale, farScale, ACROSS);
            int top = firstCell((-y - circle) * scaleY, nearScale, farScale, DOWN);
            int bottom = lastCell((-y + circle) * scaleY, nearScale, farScale, DOWN);
            if (left > right || top > bottom) continue;
            patches.add(sphere);
            patches.add(slice);
            patches.add(left);
            patches.add(right);
            patches.add(top);
            patches.add(bottom);
        }
    }

    private static int firstCell(float edge, float nearScale, float farScale, int cells) {
        float clip = Math.min(edge * nearScale, edge * farScale);
        return (int) Math.max(0, Math.floor((clip + 1) / 2 * cells - SLACK));
    }

    private static int lastCell(float edge, float nearScale, float farScale, int cells) {
        float clip = Math.max(edge * nearScale, edge * farScale);
        return (int) Math.min(cells - 1, Math.floor((clip + 1) / 2 * cells + SLACK));
    }

    private void visitCells(boolean fill) {
        int[] lists = data;
        int[] patch = patches.elements();
        for (int at = patches.size() - PATCH_INTS; at >= 0; at -= PATCH_INTS) {
            for (int row = patch[at + 4]; row <= patch[at + 5]; row++) {
                int rowStart = (patch[at + 1] * DOWN + row) * ACROSS;
                for (int cell = rowStart + patch[at + 2], last = rowStart + patch[at + 3]; cell <= last; cell++) {
                    if (fill) lists[--lists[cell]] = patch[at];
                    else lists[cell]++;
                }
            }
        }
    }
}
