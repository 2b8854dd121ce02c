package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.asset.MeshData;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A mesh's coarser levels of detail, numbered from 1. They are made in the background, and share an index buffer. */
public final class GpuLevels implements Resident {
    /** The most levels that a mesh has, its full one included. */
    public static final int MOST = 8;

    private final Gpu gpu;
    private final String name;
    private @Nullable CompletableFuture<List<Simplifier.Level>> job;
    private @Nullable Streams indices;
    private float[] errors = new float[0];

    GpuLevels(Gpu gpu, String name, MeshData data, Executor workers) {
        this.gpu = gpu;
        this.name = name;
        job = CompletableFuture.supplyAsync(() -> Simplifier.levels(data, MOST - 1), workers);
    }

    /** Returns the number of the coarsest level, which is 0 if the mesh would not simplify. */
    public int coarsest() {
        return errors.length;
    }

    /** Returns how far a level strays from the mesh, in the mesh's units. */
    public float error(int level) {
        return errors[level - 1];
    }

    public long buffer() {
        return streams().buffer.handle;
    }

    public int firstIndex(int level) {
        return (int) (streams().offset(level - 1) / Integer.BYTES);
    }

    public int indexCount(int level) {
        return firstIndex(level + 1) - firstIndex(level);
    }

    @Override
    public long bytes() {
        return indices == null ? 0 : indices.bytes();
    }

    @Override
    public boolean prepared(boolean wait) {
        return wait || job == null || job.isDone();
    }

    @Override
    public long upload(Frame frame, long allowance) {
        if (job != null) {
            List<Simplifier.Level> levels = job.join();
            job = null;
            errors = new float[levels.size()];
            for (int i = 0; i < errors.length; i++) errors[i] = levels.get(i).error();
            indices = new Streams(
                    gpu,
                    "levels of " + name,
                    levels.stream().map(Simplifier.Level::indices).toList());
        }
        return streams().upload(frame, allowance);
    }

    @Override
    public boolean complete() {
        return indices != null && indices.complete();
    }

    private Streams streams() {
        return Objects.requireNonNull(indices);
    }

    @Override
    public void close() {
        if (job != null) job.cancel(false);
        if (indices != null) indices.close();
    }
}
