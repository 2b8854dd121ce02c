package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.Field;
import dev.basalt.ecs.spi.Handle;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;

/** How many arrays of each kind a component has, as {@link Columns} lays them out, and row operations on them. */
public final class ColumnLayout {
    public final int floats;
    public final int ints;
    public final int longs;
    public final int doubles;
    /** The long arrays that hold handles. */
    final int[] handles;

    /** The float arrays of interpolated fields. The nth has its previous values at {@code firstPrevious + n}. */
    private final int[] interpolated;

    private final int firstPrevious;

    ColumnLayout(List<Field> fields) {
        IntArrayList marked = new IntArrayList();
        IntArrayList handleArrays = new IntArrayList();
        int floatCount = 0;
        int longCount = 0;
        int doubleCount = 0;
        for (Field field : fields) {
            if (field.role() == Field.Role.INTERPOLATED) marked.add(floatCount);
            if (field.type() == float.class) floatCount++;
            if (field.type() == double.class) doubleCount++;
            if (Handle.class.isAssignableFrom(field.type())) handleArrays.add(longCount);
            if (field.type() == long.class || Handle.class.isAssignableFrom(field.type())) longCount++;
        }
        interpolated = marked.toIntArray();
        handles = handleArrays.toIntArray();
        firstPrevious = floatCount;
        floats = floatCount + interpolated.length;
        ints = fields.size() - floatCount - longCount - doubleCount + (isInterpolated() ? 1 : 0);
        longs = longCount;
        doubles = doubleCount;
    }

    boolean isInterpolated() {
        return interpolated.length > 0;
    }

    int bytesPerRow() {
        return 4 * (floats + ints) + 8 * (longs + doubles);
    }

    /** Gives a row whose value was just replaced no past to be interpolated from. */
    void settle(Columns columns, int row) {
        float[][] arrays = columns.floats;
        for (int i = 0; i < interpolated.length; i++) arrays[firstPrevious + i][row] = arrays[interpolated[i]][row];
        columns.snap(row);
    }

    void keepPrevious(Columns columns, int from, int to) {
        for (int i = 0; i < interpolated.length; i++) {
            System.arraycopy(columns.floats[interpolated[i]], from, columns.floats[firstPrevious + i], from, to - from);
        }
    }

    /** Subtracts from a float field, and from its previous values if it has them. */
    void subtract(Columns columns, int field, int rows, float amount) {
        for (int row = 0; row < rows; row++) columns.floats[field][row] -= amount;
        int nth = Arrays.binarySearch(interpolated, field);
        if (nth >= 0) subtract(columns, firstPrevious + nth, rows, amount);
    }

    static void resize(Columns columns, int capacity) {
        Arrays.setAll(columns.floats, i -> Arrays.copyOf(columns.floats[i], capacity));
        Arrays.setAll(columns.ints, i -> Arrays.copyOf(columns.ints[i], capacity));
        Arrays.setAll(columns.longs, i -> Arrays.copyOf(columns.longs[i], capacity));
        Arrays.setAll(columns.doubles, i -> Arrays.copyOf(columns.doubles[i], capacity));
    }

    static void copyRow(Columns from, int fromRow, Columns to, int toRow) {
        for (int i = 0; i < from.floats.length; i++) to.floats[i][toRow] = from.floats[i][fromRow];
        for (int i = 0; i < from.ints.length; i++) to.ints[i][toRow] = from.ints[i][fromRow];
        for (int i = 0; i < from.longs.length; i++) to.longs[i][toRow] = from.longs[i][fromRow];
        for (int i = 0; i < from.doubles.length; i++) to.doubles[i][toRow] = from.doubles[i][fromRow];
    }

    static void copyRows(Columns from, Columns to, int count) {
        for (int i = 0; i < from.floats.length; i++) System.arraycopy(from.floats[i], 0, to.floats[i], 0, count);
        for (int i = 0; i < from.ints.length; i++) System.arraycopy(from.ints[i], 0, to.ints[i], 0, count);
        for (int i = 0; i < from.longs.length; i++) System.arraycopy(from.longs[i], 0, to.longs[i], 0, count);
        for (int i = 0; i < from.doubles.length; i++) System.arraycopy(from.doubles[i], 0, to.doubles[i], 0, count);
    }

    /** Copies a row into the rows after it, up to the end. */
    static void repeatRow(Columns columns, int row, int end) {
        for (float[] values : columns.floats) Arrays.fill(values, row, end, values[row]);
        for (int[] values : columns.ints) Arrays.fill(values, row, end, values[row]);
        for (long[] values : columns.longs) Arrays.fill(values, row, end, values[row]);
        for (double[] values : columns.doubles) Arrays.fill(values, row, end, values[row]);
    }
}
