package dev.basalt.graphics.internal;

import dev.basalt.ecs.spi.Cursors;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.transform.WorldTransformColumns;
import org.joml.Vector3f;

/** The mesh and world transform columns of one table, read a row at a time. It stays valid as the table grows. */
final class MeshRows {
    final MeshColumns meshes;
    final WorldTransformColumns places;

    MeshRows(MeshColumns meshes, WorldTransformColumns places) {
        this.meshes = meshes;
        this.places = places;
    }

    /** Writes the latest tick's matrix by rows. */
    void matrix(int row, float[] m) {
        setColumn(m, 0, places.xAxisX()[row], places.xAxisY()[row], places.xAxisZ()[row]);
        setColumn(m, 1, places.yAxisX()[row], places.yAxisY()[row], places.yAxisZ()[row]);
        setColumn(m, 2, places.zAxisX()[row], places.zAxisY()[row], places.zAxisZ()[row]);
        setColumn(m, 3, places.positionX()[row], places.positionY()[row], places.positionZ()[row]);
    }

    /** Writes the matrix between the last two ticks, by the rule of {@code WorldTransformView.getInterpolated}. */
    void matrix(int row, float alpha, float[] m) {
        matrix(row, m);
        if (alpha >= 1 || places.snapped(row)) return;
        turnBack(m, 0, places.previousXAxisX()[row], places.previousXAxisY()[row], places.previousXAxisZ()[row], alpha);
        turnBack(m, 1, places.previousYAxisX()[row], places.previousYAxisY()[row], places.previousYAxisZ()[row], alpha);
        turnBack(m, 2, places.previousZAxisX()[row], places.previousZAxisY()[row], places.previousZAxisZ()[row], alpha);
        m[3] = Cursors.blend(places.previousPositionX()[row], m[3], alpha);
        m[7] = Cursors.blend(places.previousPositionY()[row], m[7], alpha);
        m[11] = Cursors.blend(places.previousPositionZ()[row], m[11], alpha);
    }

    /** Whether frames between the last two ticks all show the row in one place. */
    boolean isStill(int row) {
        if (places.snapped(row)) return true;
        return places.previousPositionX()[row] == places.positionX()[row]
                && places.previousPositionY()[row] == places.positionY()[row]
                && places.previousPositionZ()[row] == places.positionZ()[row]
                && places.previousXAxisX()[row] == places.xAxisX()[row]
                && places.previousXAxisY()[row] == places.xAxisY()[row]
                && places.previousXAxisZ()[row] == places.xAxisZ()[row]
                && places.previousYAxisX()[row] == places.yAxisX()[row]
                && places.previousYAxisY()[row] == places.yAxisY()[row]
                && places.previousYAxisZ()[row] == places.yAxisZ()[row]
                && places.previousZAxisX()[row] == places.zAxisX()[row]
                && places.previousZAxisY()[row] == places.zAxisY()[row]
                && places.previousZAxisZ()[row] == places.zAxisZ()[row];
    }

    int redAndGreen(int row) {
        return Instances.pack(meshes.tintR()[row], meshes.tintG()[row]);
    }

    int blueAndAlpha(int row) {
        return Instances.pack(meshes.tintB()[row], meshes.tintA()[row]);
    }

    /** Writes the row as an instance with the given matrix. */
    void write(int row, float[] matrix, int look, int[] dest, int at) {
        Instances.place(matrix, look, dest, at);
        dest[at + Instances.TINT] = redAndGreen(row);
        dest[at + Instances.TINT + 1] = blueAndAlpha(row);
    }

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
