package dev.basalt.terrain.internal;

import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.terrain.Cell;
import dev.basalt.terrain.CellAnchor;
import dev.basalt.terrain.CellSource;
import dev.basalt.terrain.CellView;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongIterator;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.concurrent.FutureTask;

/** Streams one grid. Which cells exist is read from the world in each tick, so a restore needs no care. */
final class Grid<T> {
    private final World world;
    private final Workers workers;
    private final int id;
    private final float size;
    private final float range;
    private final CellSource<T> source;
    private final Origin origin;
    private final Query<WorldTransformView> anchors;
    private final Query<CellView> cells;

    /** The anchors' x and z in turn. */
    private final DoubleArrayList places = new DoubleArrayList();

    private final LongOpenHashSet present = new LongOpenHashSet();
    private final LongArrayList leaving = new LongArrayList();
    /** Kept while a cell exists too, so that a rollback across its spawn does not prepare it again. */
    private final Long2ObjectOpenHashMap<FutureTask<T>> prepared = new Long2ObjectOpenHashMap<>();

    Grid(World world, Workers workers, int id, float size, float range, CellSource<T> source) {
        this.world = world;
        this.workers = workers;
        this.id = id;
        this.size = size;
        this.range = range;
        this.source = source;
        origin = world.resource(Origin.class);
        anchors = world.query(WorldTransformView.class).with(CellAnchor.class);
        cells = world.query(CellView.class).includeDisabled();
    }

    void update() {
        places.clear();
        for (WorldTransformView anchor : anchors) {
            places.add(origin.x() + anchor.positionX());
            places.add(origin.z() + anchor.positionZ());
        }
        despawnDistant();
        for (int i = 0; i < places.size(); i += 2) spawnAround(places.getDouble(i), places.getDouble(i + 1));
        for (LongIterator keys = prepared.keySet().iterator(); keys.hasNext(); ) {
            long key = keys.nextLong();
            if (isNear((int) (key >> 32), (int) key, range + 2 * size)) continue;
            prepared.get(key).cancel(false);
            keys.remove();
        }
    }

    private void despawnDistant() {
        present.clear();
        leaving.clear();
        for (CellView cell : cells) {
            if (cell.grid() != id) continue;
            if (isNear(cell.column(), cell.row(), range + size / 2)) {
                present.add(key(cell.column(), cell.row()));
            } else {
                leaving.add(cell.entity());
            }
        }
        for (int i = 0; i < leaving.size(); i++) world.despawn(leaving.getLong(i));
    }

    private void spawnAround(double x, double z) {
        float ahead = range + size;
        if (!(Math.abs(x) + Math.abs(z) < size * 1e9)) {
            throw new IllegalStateException("A CellAnchor is at x " + x + ", z " + z + ", where there are no cells");
        }
        for (int row = index(z - ahead); row <= index(z + ahead); row++) {
            for (int column = index(x - ahead); column <= index(x + ahead); column++) {
                double distance = distance(column, row, x, z);
                if (distance > ahead || present.contains(key(column, row))) continue;
                FutureTask<T> task = prepared.get(key(column, row));
                if (task == null) task = prepare(column, row);
                if (distance <= range) spawn(column, row, Workers.finish(task));
            }
        }
    }

    private FutureTask<T> prepare(int column, int row) {
        FutureTask<T> task = workers.start(() -> source.prepare(column, row));
        prepared.put(key(column, row), task);
        return task;
    }

    private void spawn(int column, int row, T data) {
        present.add(key(column, row));
        Transform centre = Transform.at((float) ((column + 0.5) * size - origin.x()), (float) -origin.y(), (float)
                ((row + 0.5) * size - origin.z()));
        source.fill(world, world.spawn(new Cell(id, column, row), centre), data);
    }

    private boolean isNear(int column, int row, float reach) {
        for (int i = 0; i < places.size(); i += 2) {
            if (distance(column, row, places.getDouble(i), places.getDouble(i + 1)) <= reach) return true;
        }
        return false;
    }

    private double distance(int column, int row, double x, double z) {
        double dx = Math.max(0, Math.abs((column + 0.5) * size - x) - size / 2);
        double dz = Math.max(0, Math.abs((row + 0.5) * size - z) - size / 2);
        return Math.sqrt(dx * dx + dz * dz);
    }

    private int index(double coordinate) {
        return (int) Math.floor(coordinate / size);
    }

    private static long key(int column, int row) {
        return ((long) column << 32) | Integer.toUnsignedLong(row);
    }
}
