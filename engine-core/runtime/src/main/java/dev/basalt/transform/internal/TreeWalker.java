package dev.basalt.transform.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.transform.TransformView;
import dev.basalt.transform.WorldTransformMut;
import dev.basalt.transform.WorldTransformView;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/**
 * Works out the world transforms of a subtree, depth first, with the ancestors' matrices on a stack. Each thread needs
 * its own.
 */
final class TreeWalker {
    /** Floats in a matrix: the X, Y and Z axes, then the position. */
    private static final int SIZE = 12;

    private static final int NEVER = Integer.MAX_VALUE;
    private static final Matrix4x3fc IDENTITY = new Matrix4x3f();

    private final Query<TransformView> transforms;
    private final Query<WorldTransformView> current;
    private final Query<WorldTransformMut> results;
    private final Matrix4x3f above = new Matrix4x3f();
    /** Level 0 is the parent of the walk's first entity. */
    private float[] stack = new float[8 * SIZE];

    private long[] path = new long[8];
    /** The shallowest level that jumped in this tick. All below it jump too. */
    private int jumpLevel;

    TreeWalker(World world) {
        transforms = world.query(TransformView.class).includeDisabled();
        current = world.query(WorldTransformView.class).includeDisabled();
        results = world.query(WorldTransformMut.class).includeDisabled();
    }

    /** Places a subtree that has just appeared, or changed its parent. */
    void jump(long entity, long parent, ChildLinks links) {
        loadParent(parent, 1);
        jumpLevel = 0;
        walk(entity, links, true, null);
    }

    /** Places a subtree if its top has moved, and marks what it visited. */
    void follow(long entity, long parent, ChildLinks links, Visits visits) {
        loadParent(parent, 1);
        walk(entity, links, false, visits);
    }

    /** Places a local subtree under a parent as a frame shows it. */
    void show(long entity, long parent, ChildLinks links, float alpha) {
        loadParent(parent, alpha);
        jumpLevel = 0;
        walk(entity, links, true, null);
    }

    private void loadParent(long parent, float alpha) {
        jumpLevel = NEVER;
        if (parent != Entities.NONE && current.contains(parent)) {
            WorldTransformView view = current.get(parent);
            view.getInterpolated(alpha, above).get(stack);
            if (view.snapped()) jumpLevel = 0;
        } else {
            IDENTITY.get(stack);
        }
    }

    private void walk(long top, ChildLinks links, boolean always, @Nullable Visits visits) {
        compose(top, 1);
        if (!always && jumpLevel == NEVER && isStored(top)) return;
        int level = 1;
        long entity = top;
        while (true) {
            store(entity, level);
            if (visits != null) visits.mark(entity);
            long next = links.firstChild(entity);
            if (next != Entities.NONE) {
                path[level++] = entity;
                if (level == path.length) grow();
            } else {
                while (level > 1 && (next = links.nextSibling(entity)) == Entities.NONE) entity = path[--level];
                if (level == 1) return;
                if (jumpLevel >= level) jumpLevel = NEVER;
            }
            entity = next;
            compose(entity, level);
        }
    }

    /** Multiplies the matrix above a level by an entity's own, into that level. */
    private void compose(long entity, int level) {
        TransformView local = transforms.get(entity);
        if (level < jumpLevel && local.snapped()) jumpLevel = level;
        float x = local.rotationX(), y = local.rotationY(), z = local.rotationZ(), w = local.rotationW();
        float x2 = x + x, y2 = y + y, z2 = z + z;
        float xx = x * x2, yy = y * y2, zz = z * z2, xy = x * y2, xz = x * z2, yz = y * z2;
        float wx = w * x2, wy = w * y2, wz = w * z2;
        float sx = local.scaleX(), sy = local.scaleY(), sz = local.scaleZ();
        float ax = (1 - yy - zz) * sx, ay = (xy + wz) * sx, az = (xz - wy) * sx;
        float bx = (xy - wz) * sy, by = (1 - xx - zz) * sy, bz = (yz + wx) * sy;
        float cx = (xz + wy) * sz, cy = (yz - wx) * sz, cz = (1 - xx - yy) * sz;
        float px = local.positionX(), py = local.positionY(), pz = local.positionZ();
        float[] m = stack;
        int to = level * SIZE;
        for (int axis = 0; axis < 3; axis++) {
            int from = to - SIZE + axis;
            float u = m[from], v = m[from + 3], t = m[from + 6];
            m[to + axis] = u * ax + v * ay + t * az;
            m[to + axis + 3] = u * bx + v * by + t * bz;
            m[to + axis + 6] = u * cx + v * cy + t * cz;
            m[to + axis + 9] = u * px + v * py + t * pz + m[from + 9];
        }
    }

    private void store(long entity, int level) {
        WorldTransformMut result = results.get(entity);
        float[] m = stack;
        int at = level * SIZE;
        result.xAxis(m[at], m[at + 1], m[at + 2]);
        result.yAxis(m[at + 3], m[at + 4], m[at + 5]);
        result.zAxis(m[at + 6], m[at + 7], m[at + 8]);
        result.position(m[at + 9], m[at + 10], m[at + 11]);
        if (level >= jumpLevel) result.snap();
    }

    private boolean isStored(long entity) {
        WorldTransformView old = current.get(entity);
        float[] m = stack;
        return old.positionX() == m[SIZE + 9]
                && old.positionY() == m[SIZE + 10]
                && old.positionZ() == m[SIZE + 11]
                && old.xAxisX() == m[SIZE]
                && old.xAxisY() == m[SIZE + 1]
                && old.xAxisZ() == m[SIZE + 2]
                && old.yAxisX() == m[SIZE + 3]
                && old.yAxisY() == m[SIZE + 4]
                && old.yAxisZ() == m[SIZE + 5]
                && old.zAxisX() == m[SIZE + 6]
                && old.zAxisY() == m[SIZE + 7]
                && old.zAxisZ() == m[SIZE + 8];
    }

    private void grow() {
        path = Arrays.copyOf(path, 2 * path.length);
        stack = Arrays.copyOf(stack, path.length * SIZE);
    }
}
