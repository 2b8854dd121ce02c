package dev.basalt.transform.internal;

import dev.basalt.ecs.Changed;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Without;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformColumns;
import dev.basalt.transform.WorldTransformColumns;

/** Turns transforms into matrices that leave the parent out, which for a root is all there is to do. */
final class OwnMatrices {
    @Each(includeDisabled = true)
    @Changed(Transform.class)
    @Without(Parent.class)
    void placeRoots(@Read TransformColumns poses, WorldTransformColumns matrices) {
        write(poses, matrices, poses.firstRow(), poses.endRow());
    }

    /** Each loop is small enough for the JIT to vectorise, and touches few enough arrays for the cache. */
    static void write(TransformColumns poses, WorldTransformColumns matrices, int from, int to) {
        float[] x = poses.rotationX(), y = poses.rotationY(), z = poses.rotationZ(), w = poses.rotationW();
        diagonal(y, z, poses.scaleX(), matrices.xAxisX(), from, to);
        diagonal(x, z, poses.scaleY(), matrices.yAxisY(), from, to);
        diagonal(x, y, poses.scaleZ(), matrices.zAxisZ(), from, to);
        across(x, y, w, z, 1, poses.scaleX(), matrices.xAxisY(), from, to);
        across(x, z, w, y, -1, poses.scaleX(), matrices.xAxisZ(), from, to);
        across(x, y, w, z, -1, poses.scaleY(), matrices.yAxisX(), from, to);
        across(y, z, w, x, 1, poses.scaleY(), matrices.yAxisZ(), from, to);
        across(x, z, w, y, 1, poses.scaleZ(), matrices.zAxisX(), from, to);
        across(y, z, w, x, -1, poses.scaleZ(), matrices.zAxisY(), from, to);
        System.arraycopy(poses.positionX(), from, matrices.positionX(), from, to - from);
        System.arraycopy(poses.positionY(), from, matrices.positionY(), from, to - from);
        System.arraycopy(poses.positionZ(), from, matrices.positionZ(), from, to - from);
        for (int row = from; row < to; row++) {
            if (poses.snapped(row)) matrices.snap(row);
        }
    }

    /** The same sums for one row, without the cost of setting loops up. */
    static void write(TransformColumns poses, int row, float[] matrix) {
        float x = poses.rotationX()[row],
                y = poses.rotationY()[row],
                z = poses.rotationZ()[row],
                w = poses.rotationW()[row];
        float scaleX = poses.scaleX()[row], scaleY = poses.scaleY()[row], scaleZ = poses.scaleZ()[row];
        matrix[0] = diagonal(y, z, scaleX);
        matrix[1] = across(x, y, w, z, 1, scaleX);
        matrix[2] = across(x, z, w, y, -1, scaleX);
        matrix[3] = across(x, y, w, z, -1, scaleY);
        matrix[4] = diagonal(x, z, scaleY);
        matrix[5] = across(y, z, w, x, 1, scaleY);
        matrix[6] = across(x, z, w, y, 1, scaleZ);
        matrix[7] = across(y, z, w, x, -1, scaleZ);
        matrix[8] = diagonal(x, y, scaleZ);
        matrix[9] = poses.positionX()[row];
        matrix[10] = poses.positionY()[row];
        matrix[11] = poses.positionZ()[row];
    }

    private static void diagonal(float[] a, float[] b, float[] scale, float[] result, int from, int to) {
        for (int i = from; i < to; i++) result[i] = diagonal(a[i], b[i], scale[i]);
    }

    private static void across(
            float[] a, float[] b, float[] c, float[] d, float sign, float[] scale, float[] result, int from, int to) {
        for (int i = from; i < to; i++) result[i] = across(a[i], b[i], c[i], d[i], sign, scale[i]);
    }

    private static float diagonal(float a, float b, float scale) {
        return (1 - 2 * (a * a + b * b)) * scale;
    }

    private static float across(float a, float b, float c, float d, float sign, float scale) {
        return 2 * (a * b + sign * (c * d)) * scale;
    }
}
