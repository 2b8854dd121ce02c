package dev.basalt.graphics.internal;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.spi.Cursors;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.transform.WorldTransformColumns;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector4fc;

/**
 * Culls one range of rows in two steps. A loose sphere around the entity's origin rejects most rows without building
 * their matrices; the rest are interpolated, and their mesh's box is tested exactly.
 */
final class RangeCuller {
    private RangeCuller() {}

    static void cull(
            MeshColumns meshes,
            WorldTransformColumns places,
            ActiveCamera camera,
            float alpha,
            Batcher batcher,
            Survivors out) {
        int end = meshes.endRow();
        out.begin(meshes.entities()[0], meshes.firstRow(), end - meshes.firstRow());
        for (int first = meshes.firstRow(); first < end; first += Survivors.BLOCK) {
            int rows = Math.min(Survivors.BLOCK, end - first);
            measure(places, camera, alpha, first, rows, out);
            select(meshes, places, camera, alpha, batcher, first, rows, out);
        }
    }

    private static void measure(
            WorldTransformColumns places, ActiveCamera camera, float alpha, int first, int rows, Survivors out) {
        measureScales(places, alpha, first, rows, out.scales);
        blend(places, places.previousPositionX(), places.positionX(), alpha, first, rows, out.x);
        blend(places, places.previousPositionY(), places.positionY(), alpha, first, rows, out.y);
        blend(places, places.previousPositionZ(), places.positionZ(), alpha, first, rows, out.z);
        Arrays.fill(out.gaps, 0, rows, 0);
        for (int p = 0; p < ActiveCamera.PLANES; p++) widen(out.x, out.y, out.z, camera.plane(p), rows, out.gaps);
    }

    private static void select(
            MeshColumns meshes,
            WorldTransformColumns places,
            ActiveCamera camera,
            float alpha,
            Batcher batcher,
            int first,
            int rows,
            Survivors out) {
        long[] meshIds = meshes.data();
        float[] scales = out.scales;
        float[] gaps = out.gaps;
        long meshId = 0;
        KnownMesh mesh = null;
        // Id 0 is no mesh, which the NaN rejects. A new mesh has no box yet, and infinity passes it on to batching.
        float radiusSquared = Float.NaN;
        for (int i = 0; i < rows; i++) {
            int row = first + i;
            if (meshIds[row] != meshId) {
                meshId = meshIds[row];
                mesh = batcher.known(meshId);
                if (mesh != null && !mesh.used) mesh.used = true;
                radiusSquared = mesh != null ? mesh.radiusSquared : meshId == 0 ? Float.NaN : Float.POSITIVE_INFINITY;
            }
            if (!(gaps[i] * gaps[i] <= scales[i] * radiusSquared)) continue;
            int at = out.reserve();
            writeAxes(places, row, alpha, out.instances, at);
            setColumn(out.instances, at + 3, out.x[i], out.y[i], out.z[i]);
            if (mesh != null && !Instances.inView(out.instances, at, mesh, camera)) continue;
            out.instances[at + Instances.TINT] = meshes.tintR()[row];
            out.instances[at + Instances.TINT + 1] = meshes.tintG()[row];
            out.instances[at + Instances.TINT + 2] = meshes.tintB()[row];
            out.instances[at + Instances.TINT + 3] = meshes.tintA()[row];
            out.keep(meshes.entities()[row], meshId, meshes.material()[row]);
        }
    }

    /** The summed squares of each matrix, which bound the square of its stretch in any direction, shear included. */
    private static void measureScales(WorldTransformColumns places, float alpha, int first, int rows, float[] scales) {
        Arrays.fill(scales, 0, rows, 0);
        addSquares(places.xAxisX(), places.xAxisY(), places.xAxisZ(), first, rows, scales);
        addSquares(places.yAxisX(), places.yAxisY(), places.yAxisZ(), first, rows, scales);
        addSquares(places.zAxisX(), places.zAxisY(), places.zAxisZ(), first, rows, scales);
        if (alpha >= 1) return;
        addSquares(places.previousXAxisX(), places.previousXAxisY(), places.previousXAxisZ(), first, rows, scales);
        addSquares(places.previousYAxisX(), places.previousYAxisY(), places.previousYAxisZ(), first, rows, scales);
        addSquares(places.previousZAxisX(), places.previousZAxisY(), places.previousZAxisZ(), first, rows, scales);
    }

    private static void addSquares(float[] x, float[] y, float[] z, int first, int rows, float[] sums) {
        for (int i = 0; i < rows; i++) {
            int row = first + i;
            sums[i] += x[row] * x[row] + y[row] * y[row] + z[row] * z[row];
        }
    }

    /** The origins between the two ticks. */
    private static void blend(
            WorldTransformColumns places, float[] before, float[] now, float alpha, int first, int rows, float[] dest) {
        if (alpha >= 1) {
            System.arraycopy(now, first, dest, 0, rows);
            return;
        }
        for (int i = 0; i < rows; i++) {
            int row = first + i;
            dest[i] = places.snapped(row) ? now[row] : Cursors.blend(before[row], now[row], alpha);
        }
    }

    /** Raises each gap to how far its origin lies outside a plane. One plane at a time, the JIT makes this SIMD. */
    private static void widen(float[] x, float[] y, float[] z, Vector4fc plane, int rows, float[] gaps) {
        float a = -plane.x();
        float b = -plane.y();
        float c = -plane.z();
        float d = -plane.w();
        for (int i = 0; i < rows; i++) gaps[i] = Math.max(gaps[i], a * x[i] + b * y[i] + c * z[i] + d);
    }

    private static void writeAxes(WorldTransformColumns places, int row, float alpha, float[] m, int at) {
        setColumn(m, at, places.xAxisX()[row], places.xAxisY()[row], places.xAxisZ()[row]);
        setColumn(m, at + 1, places.yAxisX()[row], places.yAxisY()[row], places.yAxisZ()[row]);
        setColumn(m, at + 2, places.zAxisX()[row], places.zAxisY()[row], places.zAxisZ()[row]);
        if (alpha >= 1 || places.snapped(row)) return;
        turnBack(
                m, at, places.previousXAxisX()[row], places.previousXAxisY()[row], places.previousXAxisZ()[row], alpha);
        turnBack(
                m,
                at + 1,
                places.previousYAxisX()[row],
                places.previousYAxisY()[row],
                places.previousYAxisZ()[row],
                alpha);
        turnBack(
                m,
                at + 2,
                places.previousZAxisX()[row],
                places.previousZAxisY()[row],
                places.previousZAxisZ()[row],
                alpha);
    }

    /** Blends a column with its previous value by the rule of {@code WorldTransformView.getInterpolated}. */
    private static void turnBack(float[] m, int column, float fromX, float fromY, float fromZ, float alpha) {
        float toX = m[column];
        float toY = m[column + 4];
        float toZ = m[column + 8];
        if (fromX == toX && fromY == toY && fromZ == toZ) return;
        float x = Cursors.blend(fromX, toX, alpha);
        float y = Cursors.blend(fromY, toY, alpha);
        float z = Cursors.blend(fromZ, toZ, alpha);
        float wanted = Cursors.blend(Vector3f.length(fromX, fromY, fromZ), Vector3f.length(toX, toY, toZ), alpha);
        float length = Vector3f.length(x, y, z);
        float stretch = wanted / length;
        if (length > wanted * 1e-3f) setColumn(m, column, x * stretch, y * stretch, z * stretch);
    }

    private static void setColumn(float[] m, int column, float x, float y, float z) {
        m[column] = x;
        m[column + 4] = y;
        m[column + 8] = z;
    }
}
