package dev.basalt.terrain;

import dev.basalt.ecs.Service;

/**
 * Streams a world in squares around each {@link CellAnchor}. A cell is spawned in the {@code INPUT} stage of the first tick
 * in which an anchor is near enough, and that tick waits if its data is late. So the speed of the workers never changes
 * the game.
 */
@Service
public interface Cells {
    /**
     * Adds a grid, during set-up.
     *
     * @param name identifies its cells in saves
     * @param size the side of a cell, in metres
     * @param range a cell exists once any part of it is this near an anchor, and goes when it is half a cell further
     */
    <T> void stream(String name, float size, float range, CellSource<T> source);
}
