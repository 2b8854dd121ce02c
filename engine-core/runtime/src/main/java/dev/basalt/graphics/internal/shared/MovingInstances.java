package dev.basalt.graphics.internal.shared;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.joml.Vector4fc;

/**
 * The instances that each frame handles anew: those that move, are deformed or are see-through. They are read from the
 * world's columns, and only if some view may see them.
 */
public interface MovingInstances {
    /** Returns how many there are. */
    int count();

    /** Appends those that may lie inside all of the planes, whose unit normals point inwards, in rising order. */
    void select(Vector4fc[] planes, IntArrayList dest);

    /**
     * Writes one as {@link Instances#MOVING_WORDS} ints.
     *
     * @param motion whether the last frame's matrix is wanted; if not, its words are left alone
     */
    void write(int index, boolean motion, int[] dest, int at);

    /** Returns an instance's entity. */
    long entity(int index);
}
