package dev.basalt.save.internal.tree;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Writes little-endian numbers, text and trees through a buffer, which is handed on whenever it is full. */
public final class ByteWriter {
    private final ByteBuffer buffer;
    private final Consumer<ByteBuffer> drain;
    private final Map<String, Integer> texts = new HashMap<>();
    private final IdentityHashMap<Tree, Integer> shared = new IdentityHashMap<>();

    public ByteWriter(ByteBuffer room, Consumer<ByteBuffer> drain) {
        buffer = room.clear().order(ByteOrder.LITTLE_ENDIAN);
        this.drain = drain;
    }

    /** Returns the bytes that a function writes. */
    public static byte[] collect(Consumer<ByteWriter> content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ByteWriter writer = new ByteWriter(
                ByteBuffer.allocate(256), full -> bytes.write(full.array(), full.arrayOffset(), full.limit()));
        content.accept(writer);
        writer.flush();
        return bytes.toByteArray();
    }

    public void flush() {
        drain.accept(buffer.flip());
        buffer.clear();
    }

    /** Writes a number that is not negative, seven bits to a byte, lowest first. */
    public void count(long value) {
        room(10);
        long left = value;
        for (; left >>> 7 != 0; left >>>= 7) buffer.put((byte) (left | 0x80));
        buffer.put((byte) left);
    }

    public void signed(long value) {
        count(value << 1 ^ value >> 63);
    }

    /** Writes text as UTF-16 units, so that half a surrogate pair survives too. A repeat is written as a number. */
    public void text(String text) {
        Integer known = texts.putIfAbsent(text, texts.size());
        count(known == null ? 0 : known + 1L);
        if (known != null) return;
        count(text.length());
        for (int i = 0; i < text.length(); i++) count(text.charAt(i));
    }

    public void bytes(byte[] values, int count) {
        inParts(count, 1, (from, size) -> buffer.put(buffer.position(), values, from, size));
    }

    public void ints(int[] values, int count) {
        inParts(count, Integer.BYTES, (from, size) -> buffer.asIntBuffer().put(values, from, size));
    }

    public void floats(float[] values, int count) {
        inParts(count, Float.BYTES, (from, size) -> buffer.asFloatBuffer().put(values, from, size));
    }

    public void longs(long[] values, int count) {
        inParts(count, Long.BYTES, (from, size) -> buffer.asLongBuffer().put(values, from, size));
    }

    public void doubles(double[] values, int count) {
        inParts(count, Double.BYTES, (from, size) -> buffer.asDoubleBuffer().put(values, from, size));
    }

    public void tree(Tree tree) {
        Integer known = tree.hint() == Tree.Hint.SHARED ? shared.putIfAbsent(tree, shared.size()) : null;
        TreeTag tag = known != null ? TreeTag.REPEAT : TreeTag.of(tree);
        count(tag.ordinal() | tree.hint().ordinal() << TreeTag.BITS);
        Object value = known != null ? known : tree.value();
        if (value == null) return;
        switch (tag) {
            case INTEGER -> signed((Long) value);
            case FLOAT -> room(Float.BYTES).putFloat((Float) value);
            case DOUBLE -> room(Double.BYTES).putDouble((Double) value);
            case TEXT -> text((String) value);
            case LIST -> {
                count(tree.items().size());
                tree.items().forEach(this::tree);
            }
            case OBJECT -> {
                count(tree.fields().size());
                tree.fields().forEach((name, field) -> {
                    text(name);
                    tree(field);
                });
            }
            case BYTES -> bytes((byte[]) value, counted(((byte[]) value).length));
            case INTS -> ints((int[]) value, counted(((int[]) value).length));
            case LONGS -> longs((long[]) value, counted(((long[]) value).length));
            case FLOATS -> floats((float[]) value, counted(((float[]) value).length));
            case REPEAT -> count((Integer) value);
            case NULL, FALSE, TRUE -> {}
        }
    }

    /** Writes a count, and returns it. */
    public int counted(int count) {
        count(count);
        return count;
    }

    interface Part {
        void copy(int from, int size);
    }

    private void inParts(int count, int width, Part part) {
        for (int from = 0; from < count; ) {
            int size = Math.min(count - from, room(width).remaining() / width);
            part.copy(from, size);
            buffer.position(buffer.position() + size * width);
            from += size;
        }
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) flush();
        return buffer;
    }
}
