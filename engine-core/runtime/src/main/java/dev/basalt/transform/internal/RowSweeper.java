package dev.basalt.transform.internal;

import dev.basalt.ecs.World;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Set;
import org.joml.Matrix4x3f;

/**
 * Works out the world transforms of a stretch of children in row order, with the same bits as a {@link TreeWalker}.
 * Each thread needs its own.
 *
 * <p>Rows are multiplied in a small tile. Large arrays all start at the same offset in a memory page, so a loop over
 * twelve columns in place would have them evict each other from the cache, which is four times slower.
 */
final class RowSweeper {
    private static final int TILE_ROWS = 1024;
    /** From one column of the tile to the next; the extra cache line keeps them in different sets. */
    private static final int COLUMN = TILE_ROWS + 16;

    /** Children whose parents were not known to be final, and so must be checked afterwards. */
    final LongArrayList doubtful = new LongArrayList();

    private final RowFinder finder;
    private final float[] tile = new float[TableRows.MATRIX * COLUMN];
    /** The parent's matrix. The JIT keeps its fields in registers, where it would reload an array after each store. */
    private final Matrix4x3f above = new Matrix4x3f();

    private int parentRow;
    private boolean parentJumps;
    private boolean parentFinal;

    RowSweeper(World world) {
        finder = new RowFinder(world);
    }

    /**
     * Places rows of the table that has an entity.
     *
     * @param parents the table's column of parents
     * @param unswept the tables that will be swept after this one, by their arrays of entities
     */
    void sweep(long member, long[] parents, int from, int to, Set<long[]> unswept) {
        TableRows table = finder.find(member);
        for (int first = from; first < to; first += TILE_ROWS) {
            int count = Math.min(TILE_ROWS, to - first);
            OwnMatrices.write(table.poses, table.matrices, first, first + count);
            for (int i = 0; i < TableRows.MATRIX; i++) {
                System.arraycopy(table.current[i], first, tile, i * COLUMN, count);
            }
            for (int at = 0; at < count; at++) {
                int row = first + at;
                if (at == 0 || parents[row] != parents[row - 1]) {
                    loadParent(parents[row], table, from, first, row, unswept);
                }
                multiply(at);
                if (parentJumps) table.matrices.snap(row);
                if (!parentFinal) doubtful.add(table.entities[row]);
            }
            for (int i = 0; i < TableRows.MATRIX; i++) {
                System.arraycopy(tile, i * COLUMN, table.current[i], first, count);
            }
        }
    }

    private void loadParent(long parent, TableRows table, int sweepStart, int tileStart, int row, Set<long[]> unswept) {
        // In a tree that was spawned level by level, each parent is in the row after the last one.
        if (++parentRow >= tileStart && parentRow < row && table.entities[parentRow] == parent) {
            loadFromTile(table, parentRow - tileStart);
            return;
        }
        if (!finder.isPlaced(parent)) {
            above.identity();
            parentJumps = false;
            parentFinal = true;
            return;
        }
        TableRows home = finder.find(parent);
        parentRow = finder.row();
        if (home == table && parentRow >= tileStart && parentRow < row) {
            loadFromTile(table, parentRow - tileStart);
            return;
        }
        parentJumps = home.matrices.snapped(parentRow);
        parentFinal = home == table
                ? parentRow >= sweepStart && parentRow < row
                : unswept.isEmpty() || !unswept.contains(home.entities);
        float[][] m = home.current;
        int r = parentRow;
        above.set(
                m[0][r], m[1][r], m[2][r], m[3][r], m[4][r], m[5][r], m[6][r], m[7][r], m[8][r], m[9][r], m[10][r],
                m[11][r]);
    }

    private void loadFromTile(TableRows table, int at) {
        float[] t = tile;
        above.set(
                t[at],
                t[at + COLUMN],
                t[at + 2 * COLUMN],
                t[at + 3 * COLUMN],
                t[at + 4 * COLUMN],
                t[at + 5 * COLUMN],
                t[at + 6 * COLUMN],
                t[at + 7 * COLUMN],
                t[at + 8 * COLUMN],
                t[at + 9 * COLUMN],
                t[at + 10 * COLUMN],
                t[at + 11 * COLUMN]);
        parentJumps = table.matrices.snapped(parentRow);
        parentFinal = true;
    }

    private void multiply(int at) {
        Matrix4x3f m = above;
        float[] t = tile;
        turn(m, t, at);
        turn(m, t, at + 3 * COLUMN);
        turn(m, t, at + 6 * COLUMN);
        int position = at + 9 * COLUMN;
        float x = t[position], y = t[position + COLUMN], z = t[position + 2 * COLUMN];
        t[position] = m.m00() * x + m.m10() * y + m.m20() * z + m.m30();
        t[position + COLUMN] = m.m01() * x + m.m11() * y + m.m21() * z + m.m31();
        t[position + 2 * COLUMN] = m.m02() * x + m.m12() * y + m.m22() * z + m.m32();
    }

    private static void turn(Matrix4x3f m, float[] t, int at) {
        float x = t[at], y = t[at + COLUMN], z = t[at + 2 * COLUMN];
        t[at] = m.m00() * x + m.m10() * y + m.m20() * z;
        t[at + COLUMN] = m.m01() * x + m.m11() * y + m.m21() * z;
        t[at + 2 * COLUMN] = m.m02() * x + m.m12() * y + m.m22() * z;
    }
}
