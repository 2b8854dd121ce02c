package dev.basalt.graphics.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.spi.Cursors;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.MorphWeights;
import dev.basalt.graphics.internal.shared.Deformation;
import dev.basalt.graphics.internal.shared.Instances;
import java.util.Arrays;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One skinned or morphed entity, posed for this frame. */
final class DeformedMesh implements Deformation {
    private static final float[] NONE = new float[0];

    final long entity;
    final KnownLook look;

    /** The instance's matrix by rows. For a skin it only places the first joint, and mirrors if that does. */
    final float[] matrix = new float[Instances.MATRIX];

    /** The frame in which the entity was last met. */
    int met;

    /** Null until the mesh has loaded. */
    @Nullable
    Reach reach;

    int meshVersion;

    /** The joints of its skin, or null if it has none that can be used. */
    @Nullable
    Skeleton skeleton;

    private final int[] instance = new int[Instances.MOVING_WORDS];
    private float[] joints = NONE;
    private float[] weights = NONE;

    // The weights of the last two ticks that frames saw.
    private float[] earlier = NONE;
    private float[] latest = NONE;
    private long latestTick;

    private boolean placed;
    private boolean changed;
    private long revision;

    DeformedMesh(Looks looks, MeshColumns meshes, int row) {
        entity = meshes.entities()[row];
        look = looks.create(meshes, row, this);
        look.users++;
    }

    void morph(@Nullable MorphWeights given, int targets, long tick, float alpha) {
        boolean first = weights.length != targets;
        if (first) {
            weights = new float[targets];
            earlier = new float[targets];
            latest = new float[targets];
        }
        // Local weights are set by frames, and need no blending.
        boolean jump = first || tick < latestTick || Entities.isLocal(entity);
        for (int target = 0; target < targets; target++) {
            float weight = given == null ? 0 : given.get(target);
            if (jump || (tick == latestTick && weight != latest[target])) {
                earlier[target] = weight;
            } else if (tick != latestTick) {
                earlier[target] = weight + (latest[target] - weight) / (tick - latestTick);
            }
            latest[target] = weight;
            set(weights, target, Cursors.blend(earlier[target], weight, alpha));
        }
        latestTick = tick;
    }

    /** Takes the joints from the skeleton, which has been posed, and the matrix from its first joint. */
    void skin(Skeleton posed, int count) {
        resizeJoints(count);
        float[] world = posed.matrices;
        float side = posed.mirrored ? -1 : 1;
        Arrays.fill(matrix, 0);
        for (int axis = 0; axis < 3; axis++) {
            float sign = axis == 0 ? side : 1;
            matrix[5 * axis] = sign;
            matrix[4 * axis + 3] = posed.origin.get(axis);
            for (int joint = 0; joint < count; joint++) {
                int row = joint * Instances.MATRIX + 4 * axis;
                for (int column = 0; column < 4; column++) set(joints, row + column, sign * world[row + column]);
            }
        }
    }

    /** Leaves the mesh unskinned; the caller sets the matrix. */
    void unskin() {
        resizeJoints(0);
    }

    /** Finishes this frame's pose. */
    void finish(Reach limits, MeshColumns meshes, int row) {
        if (changed || !placed || look.outdated) {
            revision++;
            limits.enclose(this, look);
        }
        if (placed) System.arraycopy(instance, 0, instance, Instances.WORDS, Instances.MATRIX);
        Instances.place(matrix, look.id(), instance, 0);
        if (!placed) System.arraycopy(instance, 0, instance, Instances.WORDS, Instances.MATRIX);
        instance[Instances.TINT] = Instances.pack(meshes.tintR()[row], meshes.tintG()[row]);
        instance[Instances.TINT + 1] = Instances.pack(meshes.tintB()[row], meshes.tintA()[row]);
        look.faded |= Instances.seeThrough(instance, 0);
        placed = true;
        changed = false;
    }

    /** Follows a move of the world's origin. */
    void shift(Vector3fc offset) {
        Instances.shift(instance, 0, offset);
    }

    /** Of a sphere around the instance's origin; NaN until it has been posed. */
    float radius() {
        // Three axes of this length stretch nothing by more than the root of 3.
        return placed ? look.radius * Instances.get(instance, Instances.SCALE) * 1.74f : Float.NaN;
    }

    void write(boolean motion, int[] dest, int at) {
        System.arraycopy(instance, 0, dest, at, motion ? Instances.MOVING_WORDS : Instances.WORDS);
    }

    private void resizeJoints(int count) {
        if (joints.length == count * Instances.MATRIX) return;
        joints = new float[count * Instances.MATRIX];
        changed = true;
    }

    private void set(float[] values, int index, float value) {
        changed |= values[index] != value;
        values[index] = value;
    }

    @Override
    public float[] joints() {
        return joints;
    }

    @Override
    public float[] weights() {
        return weights;
    }

    @Override
    public long revision() {
        return revision;
    }
}
