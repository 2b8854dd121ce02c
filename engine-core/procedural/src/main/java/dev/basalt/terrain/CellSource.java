package dev.basalt.terrain;

import dev.basalt.ecs.World;
import dev.basalt.transform.Parent;

/**
 * Makes the content of cells in two steps, of which the slow one runs ahead on a worker thread.
 *
 * @param <T> what is prepared
 */
public interface CellSource<T> {
    /** Generates or loads a cell's data. It runs on any thread, and must give the same result whenever it is called. */
    T prepare(int column, int row);

    /** Fills a cell's entity, during a tick. Give what it spawns that entity as its {@link Parent}. */
    void fill(World world, long cell, T prepared);
}
