package dev.basalt.physics.internal.state;

import dev.basalt.ecs.spi.StateBuffer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Numbered records of a fixed size, each a run of floats and a run of ints. A record keeps its number until it is
 * freed, and starts out as zeroes. Allocating may replace the arrays.
 */
public class Records {
    /** The number of no record. */
    public static final int NONE = -1;

    public float[] floats = new float[0];
    public int[] ints = new int[0];

    private final int floatStride;
    private final int intStride;
    private final IntArrayList free = new IntArrayList();
    private int end;
    private int capacity;

    Records(int floatStride, int intStride) {
        this.floatStride = floatStride;
        this.intStride = intStride;
    }

    /** Returns a number above that of every record. */
    public final int end() {
        return end;
    }

    /** Returns how many records are in use. */
    public final int count() {
        return end - free.size();
    }

    final int allocate() {
        if (!free.isEmpty()) return free.popInt();
        reserve(end + 1);
        erase(end);
        return end++;
    }

    final void free(int record) {
        erase(record);
        free.add(record);
    }

    /** Lets a subclass grow arrays of its own. */
    void grown(int newCapacity) {}

    public void clear() {
        end = 0;
        free.clear();
    }

    public void save(StateBuffer out) {
        out.putInt(end);
        out.putFloats(floats, end * floatStride);
        out.putInts(ints, end * intStride);
        saveList(free, out);
    }

    public void load(StateBuffer in) {
        end = in.getInt();
        reserve(end);
        in.getFloats(floats, end * floatStride);
        in.getInts(ints, end * intStride);
        loadList(free, in);
    }

    static void saveList(IntArrayList list, StateBuffer out) {
        out.putInt(list.size());
        out.putInts(list.elements(), list.size());
    }

    static void loadList(IntArrayList list, StateBuffer in) {
        list.size(in.getInt());
        in.getInts(list.elements(), list.size());
    }

    private void erase(int record) {
        Arrays.fill(floats, record * floatStride, (record + 1) * floatStride, 0);
        Arrays.fill(ints, record * intStride, (record + 1) * intStride, 0);
    }

    private void reserve(int wanted) {
        if (wanted <= capacity) return;
        capacity = Math.max(wanted, 2 * capacity + 16);
        floats = Arrays.copyOf(floats, capacity * floatStride);
        ints = Arrays.copyOf(ints, capacity * intStride);
        grown(capacity);
    }
}
