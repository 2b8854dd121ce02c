package dev.basalt.graphics.internal;

import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.MorphWeights;
import dev.basalt.graphics.spi.DrawList;
import dev.basalt.model.Skin;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformColumns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;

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
        frame = frame == -1 ? 1 : frame + 1;
        for (int i = 0; i < tables.size(); i++) tables.get(i).newSize = 0;
        TableMirror table = null;
        for (MeshColumns range : rigid) {
            if (table == null || range.firstRow() == 0) table = mirrorOf(range.entities());
            table.newSize = range.endRow();
        }
    }

    void markChanged(MeshColumns range) {
        TableMirror table = byEntities.get(range.entities());
        if (table == null) return;
        table.dirty.set(range.firstRow() / TableMirror.BLOCK, (range.endRow() - 1) / TableMirror.BLOCK + 1);
    }

    void end(World world, float alpha, Jobs jobs, DrawList list) {
        looks.refresh();
        for (int i = 0; i < tables.size(); i++) tables.get(i).update(frame);
        arrivals.settle();
        if (pages.fragmented()) {
            for (int i = 0; i < tables.size(); i++) tables.get(i).leaveSparsePages();
            arrivals.settle();
        }
        deformers.update(world, frame, alpha);
        moving.gather(tables, frame, world.tick(), alpha, jobs);
        list.end(System.nanoTime() - startNanos);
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
