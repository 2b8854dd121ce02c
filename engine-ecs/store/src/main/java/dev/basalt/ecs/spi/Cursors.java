package dev.basalt.ecs.spi;

import dev.basalt.ecs.Entities;

/** Moves cursors. These are static so that a game's views show nothing but their fields. */
public final class Cursors {
    private Cursors() {}

    /** Points a view at a row, and returns it. */
    public static <V extends RowCursor> V seek(V view, int row) {
        view.row = row;
        return view;
    }

    /** Points raw columns at a range of rows, and returns them. */
    public static <V extends RangeCursor> V span(V columns, int firstRow, int endRow) {
        columns.row = firstRow;
        columns.endRow = endRow;
        return columns;
    }

    /** Points raw columns at a range of rows in any table, and returns them. */
    public static <V extends RangeCursor> V span(V cursor, Columns columns, int firstRow, int endRow) {
        cursor.columns = columns;
        return span(cursor, firstRow, endRow);
    }

    /** Returns the arrays under a cursor, for code that reaches fields by their schema. */
    public static Columns columns(Cursor cursor) {
        return cursor.columns;
    }

    /** Returns the value between two ticks' values, which is exact at both ends and when they are equal. */
    public static float blend(float previous, float current, float alpha) {
        return alpha >= 1 ? current : previous + (current - previous) * alpha;
    }

    /** Refuses a value that is outside a field's range. */
    public static void check(long entity, String field, float value, float min, float max) {
        if (!(value >= min && value <= max)) throw refusal(entity, field, value, min, max);
    }

    private static IllegalArgumentException refusal(long entity, String field, float value, float min, float max) {
        return new IllegalArgumentException("The " + field + " of entity " + Entities.describe(entity)
                + " must be from " + min + " to " + max + ", but is " + value);
    }
}
