package dev.basalt.graphics.spi;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.ecs.Resource;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;

/** Everything in view this frame: a local resource that stays as it is until the next frame's culling. */
@Resource(local = true)
public final class DrawList {
    /** An instance is the three rows of its world matrix, then its tint. */
    public static final int INSTANCE_FLOATS = 16;

    private final Vector3f toSun = new Vector3f(0, 1, 0);
    private final Vector3f sunlight = new Vector3f();
    private final LineBuffer lines = new LineBuffer();
    private final List<DrawBatch> batches = new ArrayList<>();
    private float[] instances = new float[0];
    private int instanceCount;
    private int batchCount;
    private int meshCount;
    private long cullNanos;

    /** The unit direction towards the sun. */
    public Vector3f toSun() {
        return toSun;
    }

    /** The sun's colour times its intensity. */
    public Vector3f sunlight() {
        return sunlight;
    }

    /** The debug lines. */
    public LineBuffer lines() {
        return lines;
    }

    /** The backing array, of which the first {@link #instanceCount()} instances count. */
    public float[] instances() {
        return instances;
    }

    /** The number of instances in all batches. */
    public int instanceCount() {
        return instanceCount;
    }

    /** The number of meshes before culling. */
    public int meshCount() {
        return meshCount;
    }

    /** The time that culling and batching took. */
    public long cullNanos() {
        return cullNanos;
    }

    /** The number of batches. */
    public int batchCount() {
        return batchCount;
    }

    /** A batch. Opaque ones come first, grouped by material; blended ones follow, from far to near. */
    public DrawBatch batch(int index) {
        return batches.get(Objects.checkIndex(index, batchCount));
    }

    /** Empties the list and makes room for the instances that the batches to come will hold. */
    public void begin(int meshes, int instancesInView) {
        meshCount = meshes;
        batchCount = 0;
        instanceCount = 0;
        instances = FloatArrays.grow(instances, Math.multiplyExact(instancesInView, INSTANCE_FLOATS), 0);
    }

    /**
     * Appends instances, to the last batch if it is alike, and returns the index of the first for the caller to fill.
     */
    public int add(Asset<MeshData> mesh, Material material, boolean mirrored, boolean blended, int count) {
        DrawBatch last = batchCount == 0 ? null : batches.get(batchCount - 1);
        if (last == null
                || last.material != material
                || last.mirrored != mirrored
                || last.blended != blended
                || !last.mesh.equals(mesh)) {
            if (batchCount == batches.size()) batches.add(new DrawBatch());
            last = batches.get(batchCount++);
            last.mesh = mesh;
            last.material = material;
            last.mirrored = mirrored;
            last.blended = blended;
            last.first = instanceCount;
            last.count = 0;
        }
        last.count += count;
        instanceCount += count;
        return instanceCount - count;
    }

    /** Records the time that the list took to make. */
    public void end(long nanos) {
        cullNanos = nanos;
    }
}
