package dev.basalt.input;

import java.util.Arrays;

/**
 * Every seat's actions and pointer at one moment. Only actions that are not zero are stored, sorted by a key of seat
 * and action id, so nothing depends on which actions were declared or in what order. Unused slots hold zeros.
 */
final class ActionValues {
    /** The stored value of a held button, and of an axis at 1. */
    static final int ONE = (int) (1 / Axis.STEP);

    static final int RAY_FLOATS = 6;

    long[] keys = new long[8];
    int[] values = new int[8];
    int count;
    /** A bit for each seat that has a pointer. */
    long pointing;
    /** Origin and direction, by seat. */
    float[] rays = new float[RAY_FLOATS];

    static long key(int seat, Action action) {
        return (long) seat << Action.ID_BITS | action.id;
    }

    int get(long key) {
        int index = Arrays.binarySearch(keys, 0, count, key);
        return index < 0 ? 0 : values[index];
    }

    void put(long key, int value) {
        int index = Arrays.binarySearch(keys, 0, count, key);
        if (index >= 0 && value != 0) {
            values[index] = value;
        } else if (index >= 0) {
            shift(index + 1, -1);
            keys[count] = 0;
            values[count] = 0;
        } else if (value != 0) {
            index = -index - 1;
            reserve(count + 1);
            shift(index, 1);
            keys[index] = key;
            values[index] = value;
        }
    }

    boolean points(int seat) {
        return (pointing >>> seat & 1) != 0;
    }

    /** Marks a seat as pointing, and returns where in {@link #rays} its ray goes. */
    int claimRay(int seat) {
        pointing |= 1L << seat;
        int end = (seat + 1) * RAY_FLOATS;
        if (rays.length < end) rays = Arrays.copyOf(rays, end);
        return seat * RAY_FLOATS;
    }

    void clear() {
        Arrays.fill(keys, 0, count, 0);
        Arrays.fill(values, 0, count, 0);
        Arrays.fill(rays, 0);
        count = 0;
        pointing = 0;
    }

    /** Grows by the other's content, never by its capacity, which would leak local history into the world's hash. */
    void set(ActionValues other) {
        if (other == this) return;
        clear();
        reserve(other.count);
        count = other.count;
        System.arraycopy(other.keys, 0, keys, 0, count);
        System.arraycopy(other.values, 0, values, 0, count);
        for (long seats = other.pointing; seats != 0; seats &= seats - 1) {
            int at = claimRay(Long.numberOfTrailingZeros(seats));
            System.arraycopy(other.rays, at, rays, at, RAY_FLOATS);
        }
    }

    boolean sameAs(ActionValues other) {
        int floats = (Long.SIZE - Long.numberOfLeadingZeros(pointing)) * RAY_FLOATS;
        return pointing == other.pointing
                && Arrays.equals(keys, 0, count, other.keys, 0, other.count)
                && Arrays.equals(values, 0, count, other.values, 0, other.count)
                && Arrays.equals(rays, 0, floats, other.rays, 0, floats);
    }

    private void shift(int from, int by) {
        System.arraycopy(keys, from, keys, from + by, count - from);
        System.arraycopy(values, from, values, from + by, count - from);
        count += by;
    }

    private void reserve(int size) {
        if (size <= keys.length) return;
        keys = Arrays.copyOf(keys, Integer.highestOneBit(size - 1) * 2);
        values = Arrays.copyOf(values, keys.length);
    }
}
