package dev.basalt.transform.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.transform.WorldTransformColumns;
import dev.basalt.transform.WorldTransformView;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** Works out the world transforms of one subtree at a time, depth first, with the ancestors' matrices on a stack. */
final class TreeWalker {
    private static final int MATRIX = TableRows.MATRIX;
    private static final int NEVER = Integer.MAX_VALUE;

    private final RowFinder finder;
    private final Query<WorldTransformColumns> written;
    private final Query<WorldTransformView> shown;
    private final Matrix4x3f between = new Matrix4x3f();
    private final float[] own = new float[MATRIX];
    /** Level 0 is the parent of the subtree's top. */
    private float[] stack = new float[8 * MATRIX];

    private long[] path = new long[8];
    /** The shallowest level that jumps in this tick. All below it jump too. */
    private int jumpLevel;

    private boolean topIsRoot;

    TreeWalker(World world) {
        finder = new RowFinder(world);
        written = world.query(WorldTransformColumns.class).includeDisabled();
        shown = world.query(WorldTransformView.class).includeDisabled();
    }

    /** Places a subtree as a jump, under its parent as a frame at {@code alpha} shows that. */
    void jump(long top, long parent, ChildLinks links, float alpha) {
        loadParent(parent);
        if (alpha < 1 && finder.isPlaced(parent)) {
            shown.get(parent).getInterpolated(alpha, between).get(stack);
        }
        jumpLevel = 0;
        walk(top, links, null);
    }

    /** Places a subtree, and marks what it visited. */
    void follow(long top, long parent, ChildLinks links, Visits visits) {
        loadParent(parent);
        walk(top, links, visits);
    }

    /** Returns whether a child's stored matrix is not what its transform and its parent's give, or it has to jump. */
    boolean isStale(long child, long parent) {
        loadParent(parent);
        TableRows table = finder.find(child);
        compose(table, finder.row(), 1);
        return jumpLevel != NEVER || !table.holds(finder.row(), stack, MATRIX);
    }

    private void loadParent(long parent) {
        jumpLevel = NEVER;
        topIsRoot = parent == Entities.NONE;
        if (topIsRoot) return;
        if (finder.isPlaced(parent)) {
            TableRows table = finder.find(parent);
            table.read(finder.row(), stack, 0);
            if (table.matrices.snapped(finder.row())) jumpLevel = 0;
        } else {
            between.identity().get(stack);
        }
    }

    private void walk(long top, ChildLinks links, @Nullable Visits visits) {
        int level = 1;
        for (long entity = top; ; ) {
            place(entity, level);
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
        }
    }

    private void place(long entity, int level) {
        TableRows table = finder.find(entity);
        // Asking for write access is what marks the row as changed.
        int row = written.get(entity).firstRow();
        compose(table, row, level);
        table.write(row, stack, level * MATRIX);
        if (level >= jumpLevel) table.matrices.snap(row);
    }

    private void compose(TableRows table, int row, int level) {
        if (level < jumpLevel && table.poses.snapped(row)) jumpLevel = level;
        OwnMatrices.write(table.poses, row, own);
        int to = level * MATRIX;
        if (level == 1 && topIsRoot) {
            System.arraycopy(own, 0, stack, to, MATRIX);
            return;
        }
        float[] m = stack;
        for (int axis = 0; axis < 3; axis++) {
            int from = to - MATRIX + axis;
            float a = m[from], b = m[from + 3], c = m[from + 6];
            m[to + axis] = a * own[0] + b * own[1] + c * own[2];
            m[to + axis + 3] = a * own[3] + b * own[4] + c * own[5];
            m[to + axis + 6] = a * own[6] + b * own[7] + c * own[8];
            m[to + axis + 9] = a * own[9] + b * own[10] + c * own[11] + m[from + 9];
        }
    }

    private void grow() {
        path = Arrays.copyOf(path, 2 * path.length);
        stack = Arrays.copyOf(stack, path.length * MATRIX);
    }
}
