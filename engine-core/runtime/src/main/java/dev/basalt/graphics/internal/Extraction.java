package dev.basalt.graphics.internal;

import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.MorphWeights;
import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.model.Skin;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformColumns;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Keeps the draw list's looks and instances in step with the world, at a cost that follows what has changed. */
@Resource(local = true)
public final class Extraction {
    private final Query<MeshColumns> meshes;
    private final Query<MeshColumns> rigid;
    private final Query<WorldTransformColumns> places;
    private final Looks looks;
    private final RestingPages pages;
    private final Arrivals arrivals;
    private final Deformers deformers;
    private final MovingRows moving;
    private final List<TableMirror> tables = new ArrayList<>();

    /** A table is known by its array of entities, which changes only when it grows. */
    private final IdentityHashMap<long[], TableMirror> byEntities = new IdentityHashMap<>();

    /** From 1, and never 0 again. */
    private int frame;

    private final Vector3d origin = new Vector3d();
    private long startNanos;

    Extraction(World world) {
        meshes = world.query(MeshColumns.class).with(WorldTransform.class).readOnly();
        rigid = meshes.without(Skin.class, MorphWeights.class, MorphedByParent.class);
        places = world.query(WorldTransformColumns.class).readOnly();
        looks = new Looks(world);
        pages = new RestingPages(looks);
        arrivals = new Arrivals(looks, pages);
        deformers = new Deformers(world, meshes, looks);
        moving = new MovingRows(looks, deformers.meshes);
        world.resource(DrawList.class).use(Collections.unmodifiableList(looks.byId), pages, moving);
    }

    /** Finds the tables and their sizes. */
    void begin() {
        startNanos = System.nanoTime();
        nextFrame();
        for (int i = 0; i < tables.size(); i++) tables.get(i).newSize = 0;
        TableMirror table = null;
        for (MeshColumns range : rigid) {
            if (table == null || range.firstRow() == 0) table = mirrorOf(range.entities());
            table.newSize = range.endRow();
        }
    }

    /** @param moved whether only the transforms may have changed, and not the meshes or which entities are there */
    void mark(MeshColumns range, boolean moved) {
        TableMirror table = byEntities.get(range.entities());
        if (table == null) return;
        BitSet blocks = moved ? table.moved : table.dirty;
        blocks.set(range.firstRow() / TableMirror.BLOCK, (range.endRow() - 1) / TableMirror.BLOCK + 1);
    }

    void end(World world, float alpha, Jobs jobs, DrawList list) {
        looks.refresh();
        boolean rebased = followOrigin(world.resource(Origin.class));
        for (int i = 0; i < tables.size(); i++) tables.get(i).update(frame, rebased);
        arrivals.settle();
        if (pages.fragmented()) {
            for (int i = 0; i < tables.size(); i++) tables.get(i).leaveSparsePages();
            arrivals.settle();
        }
        deformers.update(world, frame, alpha);
        moving.gather(tables, frame, world.tick(), alpha, jobs);
        list.end(System.nanoTime() - startNanos);
    }

    /** Shifts what is kept as the world's positions were shifted, and returns whether they were. */
    private boolean followOrigin(Origin now) {
        if (origin.equals(now.x(), now.y(), now.z())) return false;
        Vector3f offset = new Vector3f().set(new Vector3d(now.x(), now.y(), now.z()).sub(origin));
        origin.set(now.x(), now.y(), now.z());
        pages.shift(offset);
        deformers.meshes.forEach(mesh -> mesh.shift(offset));
        // With a frame's number skipped, no trail counts as the last frame's, and the ticks stand in.
        nextFrame();
        return true;
    }

    private void nextFrame() {
        frame = frame == -1 ? 1 : frame + 1;
    }

    private TableMirror mirrorOf(long[] entities) {
        TableMirror table = byEntities.get(entities);
        if (table != null) return table;
        byEntities.clear();
        for (TableMirror known : tables) byEntities.put(known.rows.meshes.entities(), known);
        table = byEntities.get(entities);
        if (table == null) {
            MeshRows rows = new MeshRows(meshes.get(entities[0]), places.get(entities[0]));
            table = new TableMirror(rows, looks, pages, arrivals);
            tables.add(table);
            byEntities.put(entities, table);
        }
        return table;
    }
}
