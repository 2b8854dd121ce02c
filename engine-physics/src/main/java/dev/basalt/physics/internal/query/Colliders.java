package dev.basalt.physics.internal.query;

import dev.basalt.physics.internal.geometry.AabbTree;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;

/** A world's colliders, as the last step left them. A slot is the user data of a tree's leaf. */
public interface Colliders {
    int treeCount();

    AabbTree tree(int index);

    long entity(int slot);

    Geometry geometry(int slot);

    void pose(int slot, Pose dest);

    int layers(int slot);

    int mask(int slot);

    boolean trigger(int slot);

    boolean oneWay(int slot);

    float friction(int slot);
}
