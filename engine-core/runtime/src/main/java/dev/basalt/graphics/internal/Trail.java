package dev.basalt.graphics.internal;

import dev.basalt.graphics.internal.shared.Instances;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the moving rows of one table were drawn in the last frame, for motion vectors. Only drawn rows are kept. */
final class Trail {
    private static final int MATRIX = Instances.MATRIX;

    /** For each row: the frame in which it was last drawn, its matrix then, and its matrix in the frame before. */
    private static final int STRIDE = 1 + 2 * MATRIX;

    private final List<int @Nullable []> blocks = new ArrayList<>();

    /**
     * Completes an instance with the last frame's matrix, and remembers this frame's.
     *
     * @param frame never 0
     * @return false if the last frame did not draw the row; {@link #assume} must then supply its matrix
     */
    boolean follow(int row, int frame, int[] instance, int at) {
        int[] block = blockOf(row);
        int entry = row % TableMirror.BLOCK * STRIDE;
        boolean known = block[entry] != 0 && (block[entry] == frame || block[entry] == frame - 1);
        if (block[entry] != frame) {
            block[entry] = frame;
            System.arraycopy(block, entry + 1, block, entry + 1 + MATRIX, MATRIX);
            System.arraycopy(instance, at, block, entry + 1, MATRIX);
        }
        System.arraycopy(block, entry + 1 + MATRIX, instance, at + Instances.WORDS, MATRIX);
        return known;
    }

    void assume(int row, float[] matrix, int[] instance, int at) {
        for (int i = 0; i < MATRIX; i++) instance[at + Instances.WORDS + i] = Float.floatToRawIntBits(matrix[i]);
        System.arraycopy(
                instance, at + Instances.WORDS, blockOf(row), row % TableMirror.BLOCK * STRIDE + 1 + MATRIX, MATRIX);
    }

    /** Notes that the last frame drew a row with the matrix that a resting instance has. */
    void rested(int row, int lastFrame, int[] instance, int at) {
        int[] block = blockOf(row);
        int entry = row % TableMirror.BLOCK * STRIDE;
        block[entry] = lastFrame;
        System.arraycopy(instance, at, block, entry + 1, MATRIX);
    }

    void forget(int row) {
        int[] block = find(row / TableMirror.BLOCK);
        if (block != null) block[row % TableMirror.BLOCK * STRIDE] = 0;
    }

    void release(int block) {
        if (block < blocks.size()) blocks.set(block, null);
    }

    private int @Nullable [] find(int block) {
        return block < blocks.size() ? blocks.get(block) : null;
    }

    private int[] blockOf(int row) {
        int index = row / TableMirror.BLOCK;
        int[] block = find(index);
        if (block == null) {
            block = new int[TableMirror.BLOCK * STRIDE];
            while (blocks.size() <= index) blocks.add(null);
            blocks.set(index, block);
        }
        return block;
    }
}
