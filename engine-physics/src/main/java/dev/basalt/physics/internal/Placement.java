package dev.basalt.physics.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.TransformView;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Works out an entity's pose in the world from the transforms as they are now. World transforms would be a tick behind.
 */
final class Placement {
    /** A position, then a rotation that may not have unit length. */
    final float[] pose = new float[7];
    /** Whether the entity or an ancestor has jumped in this tick. */
    boolean snapped;

    private final Query<TransformView> transforms;
    private final Query<ParentView> parents;
    private final Vector3f position = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f back = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private final Matrix3f axes = new Matrix3f();
    private final Quaternionf rotation = new Quaternionf();

    Placement(World world) {
        transforms = world.query(TransformView.class).includeDisabled();
        parents = world.query(ParentView.class).includeDisabled();
    }

    /** Reads an entity that has a transform, and returns whether it has a parent. */
    boolean read(long entity) {
        if (!parents.contains(entity)) {
            read(transforms.get(entity));
            return false;
        }
        // The rotation comes from the Y and Z axes, which leaves out scale, shear and a mirror.
        position.zero();
        up.set(0, 1, 0);
        back.set(0, 0, 1);
        snapped = false;
        for (long at = entity;
                transforms.contains(at);
                at = parents.contains(at) ? parents.get(at).id() : Entities.NONE) {
            TransformView transform = transforms.get(at);
            snapped |= transform.snapped();
            transform.getRotation(rotation);
            transform.getScale(scratch);
            rotation.transformUnit(up.mul(scratch));
            rotation.transformUnit(back.mul(scratch));
            rotation.transformUnit(position.mul(scratch)).add(transform.getPosition(scratch));
        }
        up.cross(back.normalize(), scratch).normalize();
        rotation.setFromNormalized(axes.set(scratch, back.cross(scratch, up), back));
        if (!rotation.isFinite()) rotation.identity();
        store();
        return true;
    }

    /** Reads an entity that has no parent. */
    void read(TransformView transform) {
        snapped = transform.snapped();
        transform.getPosition(position);
        transform.getRotation(rotation);
        store();
    }

    private void store() {
        pose[0] = position.x;
        pose[1] = position.y;
        pose[2] = position.z;
        pose[3] = rotation.x;
        pose[4] = rotation.y;
        pose[5] = rotation.z;
        pose[6] = rotation.w;
    }

    void check(long entity) {
        Checks.finite(entity, "Transform.position", pose[0], pose[1], pose[2]);
        Checks.rotation(entity, "Transform.rotation", pose[3], pose[4], pose[5], pose[6]);
    }

    /** Returns whether the pose is not the one that a slot last saw. */
    boolean differs(Bodies bodies, int slot) {
        int seen = slot * Bodies.FLOATS + Bodies.SEEN_POSE;
        return !Arrays.equals(pose, 0, pose.length, bodies.floats, seen, seen + pose.length);
    }

    /** Has a slot see the pose, without going there. */
    void show(Bodies bodies, int slot) {
        System.arraycopy(pose, 0, bodies.floats, slot * Bodies.FLOATS + Bodies.SEEN_POSE, pose.length);
    }
}
