package dev.basalt.graphics.internal;

import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.spi.Cursors;
import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.graphics.internal.shared.MovingInstances;
import dev.basalt.transform.WorldTransformColumns;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3f;
import org.joml.Vector4fc;

/**
 * This frame's moving instances, each as a loose sphere around its origin and the row that has the rest. Views reject
 * most of them by the sphere, before any matrix is built. The deformed ones come last.
 */
final class MovingRows implements MovingInstances {
    /** The spheres tested at a time: few enough to stay in the first-level cache. */
    private static final int CHUNK = 1024;

    private static final int BLOCKS_PER_JOB = 16;

    private final Looks looks;
    private final List<DeformedMesh> deformed;
    private final IntConsumer measureJob = this::measureBlocks;
    private final float[] matrix = new float[Instances.MATRIX];

    // For each block with moving rows: its table, its number there, and the index of its first instance.
    private final ObjectArrayList<TableMirror> blockTables = new ObjectArrayList<>();
    private final IntArrayList blockNumbers = new IntArrayList();
    private final IntArrayList blockStarts = new IntArrayList();

    private float[] x = new float[0];
    private float[] y = new float[0];
    private float[] z = new float[0];
    private float[] radii = new float[0];

    /** Scratch: how far each origin lies outside the view. */
    private float[] gaps = new float[0];

    /** Each instance's index in the lists of blocks, times the block size, plus its place in the block. */
    private int[] origins = new int[0];

    private int rigidCount;
    private int frame;
    private long tick;
    private float alpha = 1;

    /** Where the last frame lay on this frame's scale of {@link #alpha}; below 0 if that was before the last tick. */
    private float lastAlpha;

    MovingRows(Looks looks, List<DeformedMesh> deformed) {
        this.looks = looks;
        this.deformed = deformed;
    }

    void gather(List<TableMirror> tables, int frameNumber, long tickNumber, float between, Jobs jobs) {
        lastAlpha = Math.max(-4, Math.min(1, alpha - (tickNumber - tick)));
        frame = frameNumber;
        tick = tickNumber;
        alpha = between;
        blockTables.clear();
        blockNumbers.clear();
        blockStarts.clear();
        rigidCount = 0;
        for (int i = 0; i < tables.size(); i++) {
            TableMirror table = tables.get(i);
            for (int block = table.restless.nextSetBit(0); block >= 0; block = table.restless.nextSetBit(block + 1)) {
                blockTables.add(table);
                blockNumbers.add(block);
                blockStarts.add(rigidCount);
                rigidCount += table.movingInBlock[block];
            }
        }
        if (count() > x.length) grow(count() + count() / 4);
        jobs.forEach((blockTables.size() + BLOCKS_PER_JOB - 1) / BLOCKS_PER_JOB, measureJob);
        for (int i = 0; i < deformed.size(); i++) {
            DeformedMesh mesh = deformed.get(i);
            x[rigidCount + i] = mesh.matrix[3];
            y[rigidCount + i] = mesh.matrix[7];
            z[rigidCount + i] = mesh.matrix[11];
            radii[rigidCount + i] = mesh.radius();
        }
    }

    private void grow(int capacity) {
        x = new float[capacity];
        y = new float[capacity];
        z = new float[capacity];
        radii = new float[capacity];
        gaps = new float[capacity];
        origins = new int[capacity];
    }

    private void measureBlocks(int job) {
        int end = Math.min(blockTables.size(), (job + 1) * BLOCKS_PER_JOB);
        for (int block = job * BLOCKS_PER_JOB; block < end; block++) {
            int count = place(block);
            measure(block, count);
        }
    }

    /** Lists a block's moving rows with their origins and their meshes' radii, and returns how many there are. */
    private int place(int block) {
        TableMirror table = blockTables.get(block);
        WorldTransformColumns places = table.rows.places;
        float[] nowX = places.positionX(), nowY = places.positionY(), nowZ = places.positionZ();
        int[] slots = table.slots;
        int[] lookIds = table.lookIds;
        int first = blockNumbers.getInt(block) * TableMirror.BLOCK;
        int next = blockStarts.getInt(block);
        int count = table.movingInBlock[blockNumbers.getInt(block)];
        if (count == TableMirror.BLOCK && sameLook(lookIds, first)) {
            System.arraycopy(nowX, first, x, next, count);
            System.arraycopy(nowY, first, y, next, count);
            System.arraycopy(nowZ, first, z, next, count);
            Arrays.fill(radii, next, next + count, looks.get(lookIds[first]).radius);
            for (int i = 0; i < count; i++) origins[next + i] = block * TableMirror.BLOCK + i;
            return count;
        }
        int lookId = -1;
        float radius = 0;
        for (int row = first, end = Math.min(table.size, first + TableMirror.BLOCK); row < end; row++) {
            if (slots[row] != TableMirror.MOVING) continue;
            if (lookIds[row] != lookId) {
                lookId = lookIds[row];
                radius = looks.get(lookId).radius;
            }
            x[next] = nowX[row];
            y[next] = nowY[row];
            z[next] = nowZ[row];
            radii[next] = radius;
            origins[next++] = block * TableMirror.BLOCK + row - first;
        }
        return count;
    }

    private static boolean sameLook(int[] lookIds, int first) {
        int last = first + TableMirror.BLOCK - 1;
        return Arrays.equals(lookIds, first, last, lookIds, first + 1, last + 1);
    }

    /** Scales the radii by the root of each matrix's summed squares, which bounds its stretch, shear included. */
    private void measure(int block, int count) {
        WorldTransformColumns p = blockTables.get(block).rows.places;
        float[] xx = p.xAxisX(), xy = p.xAxisY(), xz = p.xAxisZ();
        float[] yx = p.yAxisX(), yy = p.yAxisY(), yz = p.yAxisZ();
        float[] zx = p.zAxisX(), zy = p.zAxisY(), zz = p.zAxisZ();
        int shift = (blockNumbers.getInt(block) - block) * TableMirror.BLOCK;
        for (int i = blockStarts.getInt(block), end = i + count; i < end; i++) {
            int row = origins[i] + shift;
            float squares = Vector3f.lengthSquared(xx[row], xy[row], xz[row])
                    + Vector3f.lengthSquared(yx[row], yy[row], yz[row])
                    + Vector3f.lengthSquared(zx[row], zy[row], zz[row]);
            if (alpha < 1 && !p.snapped(row)) squares += stepBack(p, row, i);
            radii[i] *= (float) Math.sqrt(squares);
        }
    }

    /** Moves an origin to between the last two ticks, and returns the summed squares of the earlier matrix. */
    private float stepBack(WorldTransformColumns p, int row, int i) {
        x[i] = Cursors.blend(p.previousPositionX()[row], x[i], alpha);
        y[i] = Cursors.blend(p.previousPositionY()[row], y[i], alpha);
        z[i] = Cursors.blend(p.previousPositionZ()[row], z[i], alpha);
        return Vector3f.lengthSquared(p.previousXAxisX()[row], p.previousXAxisY()[row], p.previousXAxisZ()[row])
                + Vector3f.lengthSquared(p.previousYAxisX()[row], p.previousYAxisY()[row], p.previousYAxisZ()[row])
                + Vector3f.lengthSquared(p.previousZAxisX()[row], p.previousZAxisY()[row], p.previousZAxisZ()[row]);
    }

    @Override
    public int count() {
        return rigidCount + deformed.size();
    }

    @Override
    public void select(Vector4fc[] planes, IntArrayList dest) {
        for (int from = 0; from < count(); from += CHUNK) {
            int to = Math.min(count(), from + CHUNK);
            Arrays.fill(gaps, from, to, 0);
            for (Vector4fc plane : planes) widen(x, y, z, plane, from, to, gaps);
            for (int i = from; i < to; i++) {
                if (gaps[i] <= radii[i]) dest.add(i);
            }
        }
    }

    /** Raises each gap to how far its origin lies outside a plane. One plane at a time, the JIT makes this SIMD. */
    private static void widen(float[] x, float[] y, float[] z, Vector4fc plane, int from, int to, float[] gaps) {
        float a = -plane.x();
        float b = -plane.y();
        float c = -plane.z();
        float d = -plane.w();
        for (int i = from; i < to; i++) gaps[i] = Math.max(gaps[i], a * x[i] + b * y[i] + c * z[i] + d);
    }

    @Override
    public void write(int index, boolean motion, int[] dest, int at) {
        if (index >= rigidCount) {
            deformed.get(index - rigidCount).write(motion, dest, at);
            return;
        }
        TableMirror table = tableOf(index);
        int row = rowOf(index);
        table.rows.matrix(row, alpha, matrix);
        table.rows.write(row, matrix, table.lookIds[row], dest, at);
        if (motion && !table.trail.follow(row, frame, dest, at)) {
            table.rows.matrix(row, lastAlpha, matrix);
            table.trail.assume(row, matrix, dest, at);
        }
    }

    @Override
    public long entity(int index) {
        if (index >= rigidCount) return deformed.get(index - rigidCount).entity;
        return tableOf(index).entity(rowOf(index));
    }

    private TableMirror tableOf(int index) {
        return blockTables.get(origins[index] / TableMirror.BLOCK);
    }

    private int rowOf(int index) {
        return blockNumbers.getInt(origins[index] / TableMirror.BLOCK) * TableMirror.BLOCK
                + origins[index] % TableMirror.BLOCK;
    }
}
