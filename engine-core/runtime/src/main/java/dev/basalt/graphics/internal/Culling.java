package dev.basalt.graphics.internal;

import dev.basalt.asset.AssetManager;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Resource;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.MeshView;
import dev.basalt.graphics.spi.DrawList;
import dev.basalt.transform.WorldTransformColumns;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;

/**
 * What {@link CullMeshes} works in. Row ranges are culled in parallel, each into a buffer of its own, and batched in an
 * order that does not depend on the threads.
 */
@Resource(local = true)
public final class Culling {
    private static final Comparator<Survivors> IN_ORDER =
            Comparator.<Survivors>comparingLong(range -> range.table).thenComparingInt(range -> range.firstRow);

    private final Batcher batcher;
    private final ObjectArrayList<Survivors> filled = new ObjectArrayList<>();
    private final Deque<Survivors> spare = new ArrayDeque<>();
    private long startNanos;

    Culling(AssetManager assets) {
        batcher = new Batcher(assets);
    }

    void begin() {
        startNanos = System.nanoTime();
        while (!filled.isEmpty()) spare.push(filled.pop());
        batcher.beginFrame();
    }

    /** May be called by many threads at once. */
    void cull(MeshColumns meshes, WorldTransformColumns places, ActiveCamera camera, float alpha) {
        if (meshes.firstRow() < meshes.endRow()) RangeCuller.cull(meshes, places, camera, alpha, batcher, borrow());
    }

    void end(Query<MeshView> components, ActiveCamera camera, DrawList list) {
        filled.unstableSort(IN_ORDER);
        batcher.fill(filled, components, camera, list);
        list.end(System.nanoTime() - startNanos);
    }

    private synchronized Survivors borrow() {
        Survivors range = spare.isEmpty() ? new Survivors() : spare.pop();
        filled.add(range);
        return range;
    }
}
