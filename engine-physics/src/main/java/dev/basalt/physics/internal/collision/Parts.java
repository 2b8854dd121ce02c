package dev.basalt.physics.internal.collision;

import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Compound;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Finds the parts of a compound that are near something, with room of its own for the search. */
final class Parts {
    final IntArrayList found = new IntArrayList();
    /** The world pose of the part that was last selected. */
    final Pose pose = new Pose();

    private final float[] box = new float[6];

    void near(Compound compound, Pose at, Geometry other, Pose otherPose, float margin) {
        other.bounds(pose.relative(at, otherPose), box, 0);
        Boxes.grow(box, margin);
        found.clear();
        compound.tree.query(box, 0, found);
    }

    Geometry select(Compound compound, Pose at, int part) {
        pose.compose(at, compound.poses[part]);
        return compound.parts[part];
    }
}
