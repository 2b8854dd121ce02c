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
    private final float[] above = new float[TableRows.MATRIX];
    private final Matrix4x3f identity = new Matrix4x3f();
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
        if (!finder.isPlaced(parent)) {
            identity.get(above);
            parentJumps = false;
            parentFinal = true;
            return;
        }
        TableRows home = finder.find(parent);
        int parentRow = finder.row();
        parentJumps = home.matrices.snapped(parentRow);
        parentFinal = home == table
                ? parentRow >= sweepStart && parentRow < row
                : unswept.isEmpty() || !unswept.contains(home.entities);
        if (home == table && parentRow >= tileStart && parentRow < row) {
            for (int i = 0; i < TableRows.MATRIX; i++) above[i] = tile[i * COLUMN + parentRow - tileStart];
        } else {
            home.read(parentRow, above, 0);
        }
    }

    private void multiply(int at) {
        float[] m = above;
        float[] t = tile;
        turn(m, t, at);
        turn(m, t, at + 3 * COLUMN);
        turn(m, t, at + 6 * COLUMN);
        int position = at + 9 * COLUMN;
        turn(m, t, position);
        t[position] += m[9];
        t[position + COLUMN] += m[10];
        t[position + 2 * COLUMN] += m[11];
    }

    private static void turn(float[] m, float[] t, int at) {
        float x = t[at], y = t[at + COLUMN], z = t[at + 2 * COLUMN];
        t[at] = m[0] * x + m[3] * y + m[6] * z;
        t[at + COLUMN] = m[1] * x + m[4] * y + m[7] * z;
        t[at + 2 * COLUMN] = m[2] * x + m[5] * y + m[8] * z;
    }
}
