package dev.basalt.net.internal.replica;

import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.Field;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.save.internal.shared.ValueBytes;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One column of a component, and how its values become the words of a {@link State}.
 *
 * @param array its index among the {@link Columns}' arrays of its kind
 * @param step what a float is rounded to, or 0 if the word is its bits
 * @param type the declared type, in full
 */
record Lane(String path, Kind kind, int array, double step, boolean interpolated, Type type, long min, long max) {
    enum Kind {
        FLOAT,
        DOUBLE,
        INT,
        LONG,
        ENTITY,
        HANDLE,
        /** The tick in which an interpolated component last jumped. A change tells a client not to glide. */
        SNAP
    }

    /** Rounding gives the two ends of the range for the infinities, which leaves this free. */
    private static final long NOT_A_NUMBER = Long.MIN_VALUE + 1;

    /** Returns a component's columns in the order of its fields, with the step that each path is given. */
    static List<Lane> allOf(ColumnSchema<?> schema, Map<String, Float> steps) {
        List<Lane> lanes = new ArrayList<>();
        int[] used = new int[Kind.values().length];
        for (Field field : schema.fields()) {
            Kind kind = kindOf(field);
            Kind storage = kind == Kind.ENTITY || kind == Kind.HANDLE ? Kind.LONG : kind;
            float step = steps.getOrDefault(field.path(), 0f);
            long[] range = rangeOf(field.type(), step);
            lanes.add(new Lane(
                    field.path(),
                    kind,
                    used[storage.ordinal()]++,
                    step,
                    field.role() == Field.Role.INTERPOLATED,
                    kind == Kind.HANDLE ? ValueBytes.typeAt(schema.type(), field.path()) : field.type(),
                    range[0],
                    range[1]));
        }
        if (lanes.stream().anyMatch(Lane::interpolated)) {
            int last = used[Kind.INT.ordinal()];
            lanes.add(new Lane("", Kind.SNAP, last, 0, false, int.class, Integer.MIN_VALUE, Integer.MAX_VALUE));
        }
        return lanes;
    }

    private static Kind kindOf(Field field) {
        Class<?> type = field.type();
        if (Handle.class.isAssignableFrom(type)) return Kind.HANDLE;
        if (type == long.class) return field.role() == Field.Role.ENTITY ? Kind.ENTITY : Kind.LONG;
        if (type == float.class) return Kind.FLOAT;
        return type == double.class ? Kind.DOUBLE : Kind.INT;
    }

    private static long[] rangeOf(Class<?> type, float step) {
        if (type.isEnum()) return new long[] {-1, type.getEnumConstants().length - 1};
        if (type == boolean.class) return new long[] {0, 1};
        if (type == byte.class) return new long[] {Byte.MIN_VALUE, Byte.MAX_VALUE};
        if (type == short.class) return new long[] {Short.MIN_VALUE, Short.MAX_VALUE};
        if (type == char.class) return new long[] {0, Character.MAX_VALUE};
        boolean narrow = type == int.class || (type == float.class && step == 0);
        return narrow ? new long[] {Integer.MIN_VALUE, Integer.MAX_VALUE} : new long[] {Long.MIN_VALUE, Long.MAX_VALUE};
    }

    boolean isReal() {
        return kind == Kind.FLOAT || kind == Kind.DOUBLE;
    }

    /** Returns a row's value as a word. */
    long read(Columns columns, int row) {
        return switch (kind) {
            case FLOAT -> {
                float value = columns.floats[array][row];
                yield step == 0 ? Float.floatToIntBits(value) : round(value);
            }
            case DOUBLE -> {
                double value = columns.doubles[array][row];
                yield step == 0 ? Double.doubleToLongBits(value) : round(value);
            }
            case INT, SNAP -> columns.ints[array][row];
            case LONG, ENTITY, HANDLE -> columns.longs[array][row];
        };
    }

    void write(Columns columns, int row, long word) {
        switch (kind) {
            case FLOAT -> columns.floats[array][row] = (float) real(word);
            case DOUBLE -> columns.doubles[array][row] = real(word);
            case INT -> columns.ints[array][row] = (int) word;
            case LONG, ENTITY, HANDLE -> columns.longs[array][row] = word;
            case SNAP -> {}
        }
    }

    /** Returns the number that a word of a float or a double stands for. */
    double real(long word) {
        if (step == 0) return kind == Kind.FLOAT ? Float.intBitsToFloat((int) word) : Double.longBitsToDouble(word);
        if (word == NOT_A_NUMBER) return Double.NaN;
        return word == Long.MAX_VALUE || word == Long.MIN_VALUE ? word * Double.POSITIVE_INFINITY : word * step;
    }

    /** Returns whether a row holds what the first row of other columns does. */
    boolean same(Columns first, Columns columns, int row) {
        return switch (kind) {
            case FLOAT -> Float.compare(first.floats[array][0], columns.floats[array][row]) == 0;
            case DOUBLE -> Double.compare(first.doubles[array][0], columns.doubles[array][row]) == 0;
            case INT -> first.ints[array][0] == columns.ints[array][row];
            case LONG, ENTITY, HANDLE -> first.longs[array][0] == columns.longs[array][row];
            case SNAP -> true;
        };
    }

    /** Copies from the first row of other columns. */
    void copy(Columns first, Columns columns, int row) {
        switch (kind) {
            case FLOAT -> columns.floats[array][row] = first.floats[array][0];
            case DOUBLE -> columns.doubles[array][row] = first.doubles[array][0];
            case INT -> columns.ints[array][row] = first.ints[array][0];
            case LONG, ENTITY, HANDLE -> columns.longs[array][row] = first.longs[array][0];
            case SNAP -> {}
        }
    }

    private long round(double value) {
        return Double.isNaN(value) ? NOT_A_NUMBER : Math.round(value / step);
    }
}
