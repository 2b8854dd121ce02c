package dev.basalt.physics.internal.query;

import dev.basalt.physics.Overlaps;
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

    boolean dynamic(int slot);

    /** Returns whether the slot is the entity's own, or that of a collider below its body in the hierarchy. */
    boolean belongsTo(int slot, long entity);

    /** Returns the slot of an entity's collider, or -1. */
    int colliderOf(long entity);

    /** Returns the speed that a unit impulse at a point, along a unit direction, gives that point. */
    float inverseMassAt(int slot, float x, float y, float z, float nx, float ny, float nz);

    /** Adds the entities whose contact with the slot has begun. */
    void touching(int slot, Overlaps found);
}
