package dev.basalt.transform.internal;

import dev.basalt.transform.TransformColumns;
import dev.basalt.transform.WorldTransformColumns;

/** The transform columns of one table. A matrix is twelve floats: the X, Y and Z axes, then the position. */
final class TableRows {
    static final int MATRIX = 12;

    final TransformColumns poses;
    final WorldTransformColumns matrices;
    /** The table's array of entities when this was made. Once the table has grown, this object is stale. */
    final long[] entities;

    final float[][] current;
    private final float[][] previous;

    TableRows(TransformColumns poses, WorldTransformColumns m) {
        this.poses = poses;
        matrices = m;
        entities = m.entities();
        current = new float[][] {
            m.xAxisX(), m.xAxisY(), m.xAxisZ(), m.yAxisX(), m.yAxisY(), m.yAxisZ(),
            m.zAxisX(), m.zAxisY(), m.zAxisZ(), m.positionX(), m.positionY(), m.positionZ()
        };
        previous = new float[][] {
            m.previousXAxisX(), m.previousXAxisY(), m.previousXAxisZ(), m.previousYAxisX(), m.previousYAxisY(),
                    m.previousYAxisZ(),
            m.previousZAxisX(), m.previousZAxisY(), m.previousZAxisZ(), m.previousPositionX(), m.previousPositionY(),
                    m.previousPositionZ()
        };
    }

    void read(int row, float[] matrix, int at) {
        for (int i = 0; i < MATRIX; i++) matrix[at + i] = current[i][row];
    }

    void write(int row, float[] matrix, int at) {
        for (int i = 0; i < MATRIX; i++) current[i][row] = matrix[at + i];
    }

    /** Compares bits, so that skipping an equal matrix cannot leave a zero of the other sign. */
    boolean holds(int row, float[] matrix, int at) {
        for (int i = MATRIX - 1; i >= 0; i--) {
            if (Float.compare(current[i][row], matrix[at + i]) != 0) return false;
        }
        return true;
    }

    boolean movedInThisTick(int row) {
        for (int i = MATRIX - 1; i >= 0; i--) {
            if (Float.compare(current[i][row], previous[i][row]) != 0) return true;
        }
        return matrices.snapped(row);
    }
}
