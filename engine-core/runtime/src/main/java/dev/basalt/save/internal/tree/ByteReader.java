package dev.basalt.save.internal.tree;

import dev.basalt.app.BasaltException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link ByteWriter} wrote. No count can make it allocate much more than the input holds. */
public final class ByteReader {
    /** Above what a snapshot allows, so that all that can be saved can be loaded. */
    private static final int MAX_DEPTH = 1100;

    private static final TreeTag[] TAGS = TreeTag.values();
    private static final Tree.Hint[] HINTS = Tree.Hint.values();

    private final Supplier<@Nullable ByteBuffer> source;
    private final List<String> texts = new ArrayList<>();
    private final List<Tree> shared = new ArrayList<>();
    private ByteBuffer buffer = ByteBuffer.allocate(0);
    private long unfetched;
    private boolean inShared;

    /**
     * Reads from the buffers that a source gives, until it gives null. No number lies across two of them.
     *
     * @param size how many bytes they hold in all
     */
    public ByteReader(long size, Supplier<@Nullable ByteBuffer> source) {
        this.source = source;
        unfetched = size;
    }

    public static ByteReader of(byte[] bytes) {
        Iterator<ByteBuffer> only = List.of(ByteBuffer.wrap(bytes)).iterator();
        return new ByteReader(bytes.length, () -> only.hasNext() ? only.next() : null);
    }

    public long remaining() {
        return unfetched + buffer.remaining();
    }

    public long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte part = need(1).get();
            value |= (long) (part & 0x7f) << shift;
            if (part >= 0) return value;
        }
        throw malformed("a number is too long");
    }

    public long signed() {
        long folded = unsigned();
        return folded >>> 1 ^ -(folded & 1);
    }

    /** Reads a number that fits an int and is not negative. */
    public int number() {
        long value = unsigned();
        if (value < 0 || value > Integer.MAX_VALUE) throw malformed("a number is out of range");
        return (int) value;
    }

    /** Reads how many things follow, each of at least one byte. */
    public int count() {
        return fitting(number(), 1);
    }

    public String text() {
        int known = number();
        if (known > texts.size()) throw malformed("it repeats text that it never gave");
        if (known > 0) return texts.get(known - 1);
        char[] units = new char[count()];
        for (int i = 0; i < units.length; i++) units[i] = (char) unsigned();
        texts.add(new String(units));
        return texts.get(texts.size() - 1);
    }

    public byte[] bytes(int count) {
        byte[] values = new byte[fitting(count, 1)];
        inParts(count, 1, (from, size) -> buffer.get(buffer.position(), values, from, size));
        return values;
    }

    public int[] ints(int count) {
        int[] values = new int[fitting(count, Integer.BYTES)];
        inParts(count, Integer.BYTES, (from, size) -> buffer.asIntBuffer().get(values, from, size));
        return values;
    }

    public float[] floats(int count) {
        float[] values = new float[fitting(count, Float.BYTES)];
        inParts(count, Float.BYTES, (from, size) -> buffer.asFloatBuffer().get(values, from, size));
        return values;
    }

    public long[] longs(int count) {
        long[] values = new long[fitting(count, Long.BYTES)];
        inParts(count, Long.BYTES, (from, size) -> buffer.asLongBuffer().get(values, from, size));
        return values;
    }

    public double[] doubles(int count) {
        double[] values = new double[fitting(count, Double.BYTES)];
        inParts(count, Double.BYTES, (from, size) -> buffer.asDoubleBuffer().get(values, from, size));
        return values;
    }

    public Tree tree() {
        return tree(0);
    }

    private Tree tree(int depth) {
        if (depth > MAX_DEPTH) throw malformed("values are nested more than " + MAX_DEPTH + " deep");
        int head = number();
        int tag = head & ((1 << TreeTag.BITS) - 1);
        if (tag >= TAGS.length || head >> TreeTag.BITS >= HINTS.length) throw malformed("a value is of no known kind");
        Tree.Hint hint = HINTS[head >> TreeTag.BITS];
        if (hint != Tree.Hint.SHARED) return new Tree(value(TAGS[tag], depth), hint, null);
        // Repeats of repeats would let a few bytes stand for a tree of any size.
        if (inShared) throw malformed("one shared value holds another");
        if (TAGS[tag] == TreeTag.REPEAT) {
            int index = number();
            if (index >= shared.size()) throw malformed("it repeats a value that it never gave");
            return shared.get(index);
        }
        inShared = true;
        shared.add(new Tree(value(TAGS[tag], depth), hint, null));
        inShared = false;
        return shared.get(shared.size() - 1);
    }

    private @Nullable Object value(TreeTag tag, int depth) {
        return switch (tag) {
            case NULL -> null;
            case FALSE, TRUE -> tag == TreeTag.TRUE;
            case INTEGER -> signed();
            case FLOAT -> need(Float.BYTES).getFloat();
            case DOUBLE -> need(Double.BYTES).getDouble();
            case TEXT -> text();
            case LIST -> items(depth);
            case OBJECT -> fields(depth);
            case BYTES -> bytes(count());
            case INTS -> ints(count());
            case LONGS -> longs(count());
            case FLOATS -> floats(count());
            case REPEAT -> throw malformed("it repeats a value that is not shared");
        };
    }

    private List<Tree> items(int depth) {
        List<Tree> items = new ArrayList<>();
        for (int left = count(); left > 0; left--) items.add(tree(depth + 1));
        return items;
    }

    private Map<String, Tree> fields(int depth) {
        Map<String, Tree> fields = new LinkedHashMap<>();
        for (int left = count(); left > 0; left--) fields.put(text(), tree(depth + 1));
        return fields;
    }

    private int fitting(int count, int width) {
        if ((long) count * width > remaining()) throw malformed("a count is larger than what follows it");
        return count;
    }

    private void inParts(int count, int width, ByteWriter.Part part) {
        for (int from = 0; from < count; ) {
            int size = Math.min(count - from, need(width).remaining() / width);
            part.copy(from, size);
            buffer.position(buffer.position() + size * width);
            from += size;
        }
    }

    private ByteBuffer need(int bytes) {
        while (!buffer.hasRemaining()) {
            ByteBuffer next = source.get();
            if (next == null) throw malformed("it ends early");
            buffer = next.order(ByteOrder.LITTLE_ENDIAN);
            unfetched -= next.remaining();
        }
        if (buffer.remaining() < bytes) throw malformed("it ends early");
        return buffer;
    }

    public static BasaltException malformed(String problem) {
        return new BasaltException("is malformed: " + problem);
    }
}
