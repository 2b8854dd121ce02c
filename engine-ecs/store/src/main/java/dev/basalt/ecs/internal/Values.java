package dev.basalt.ecs.internal;

import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.spi.Columns;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Component values on their way into the world. A value is a record, an object component, or a row of staging columns.
 */
final class Values {
    private static final int[] NOT_STAGED = {};

    ComponentInfo[] components;
    int size;
    private @Nullable Object[] values;
    private int[] stagedRows;

    /** Creates an empty list that grows. */
    Values() {
        this(new ComponentInfo[0], new Object[0]);
    }

    /** Wraps arrays without copying them. Storing each value in an old array would cost a write barrier. */
    Values(ComponentInfo[] components, Object[] values) {
        this.components = components;
        this.values = values;
        stagedRows = NOT_STAGED;
        size = values.length;
    }

    /** Adds a component or a bundle, as a game gave it. */
    void add(Object given, Registry registry) {
        if (given instanceof Bundle bundle) {
            addBundle(bundle, registry);
        } else {
            add(
                    registry.component(
                            Objects.requireNonNull(given, "A component is null").getClass()),
                    given,
                    0);
        }
    }

    void add(ComponentInfo component, Object value, int stagedRow) {
        if (size == values.length) grow();
        components[size] = component;
        values[size] = value;
        stagedRows[size++] = stagedRow;
    }

    /** Returns the last of the entries in a range for a component, or -1. */
    int lastIndexOf(ComponentInfo component, int from, int to) {
        for (int i = to - 1; i >= from; i--) {
            if (components[i] == component) return i;
        }
        return -1;
    }

    /** Returns an entry as a record or an object. */
    Object get(int entry) {
        Object value = Objects.requireNonNull(values[entry]);
        return value instanceof Columns staged ? components[entry].read(staged, stagedRows[entry]) : value;
    }

    /** Stores a record entry in a row. */
    void write(int entry, Columns columns, int row) {
        Object value = Objects.requireNonNull(values[entry]);
        if (value instanceof Columns staged) {
            ColumnLayout.copyRow(staged, stagedRows[entry], columns, row);
        } else {
            components[entry].write(columns, row, value);
        }
    }

    /** Drops the entries from one on. */
    void truncate(int newSize) {
        Arrays.fill(values, newSize, size, null);
        size = newSize;
    }

    private void addBundle(Bundle bundle, Registry registry) {
        List<Object> bundled = bundle.components();
        for (int i = 0; i < bundled.size(); i++) {
            Object value = bundled.get(i);
            ComponentInfo component = registry.component(value.getClass());
            add(component, component.isObject() ? component.copy(value) : value, 0);
        }
    }

    private void grow() {
        components = Arrays.copyOf(components, 2 * size + 8);
        values = Arrays.copyOf(values, components.length);
        stagedRows = Arrays.copyOf(stagedRows, components.length);
    }
}
