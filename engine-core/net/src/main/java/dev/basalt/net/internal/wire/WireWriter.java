package dev.basalt.net.internal.wire;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/**
 * Builds a message from bits, lowest first. It is reusable and grows as needed: to fill a datagram, write an item, and
 * {@link #rewind} if that made it too large.
 */
public final class WireWriter {
    /** All bits from the position on are zero. */
    private byte[] bytes = new byte[256];

    private int position;

    public WireWriter clear() {
        return rewind(0);
    }

    public int bitCount() {
        return position;
    }

    /** Returns the length in whole bytes. */
    public int size() {
        return (position + 7) >>> 3;
    }

    /** Forgets all but the first so many bits. */
    public WireWriter rewind(int bitCount) {
        int end = size();
        position = Objects.checkIndex(bitCount, position + 1);
        Arrays.fill(bytes, size(), end, (byte) 0);
        if ((position & 7) != 0) bytes[position >>> 3] &= (byte) ((1 << (position & 7)) - 1);
        return this;
    }

    /** Writes the lowest 0 to 64 bits of a value. */
    public WireWriter bits(long value, int count) {
        reserve(Long.BYTES + 1);
        long rest = count == Long.SIZE ? value : value & ((1L << count) - 1);
        int at = position >>> 3;
        int used = position & 7;
        bytes[at] |= (byte) (rest << used);
        for (rest >>>= 8 - used; rest != 0; rest >>>= 8) bytes[++at] = (byte) rest;
        position += count;
        return this;
    }

    public WireWriter flag(boolean value) {
        return bits(value ? 1 : 0, 1);
    }

    public WireWriter u8(int value) {
        return bits(value, 8);
    }

    public WireWriter i64(long value) {
        return bits(value, Long.SIZE);
    }

    public WireWriter f32(float value) {
        return bits(Float.floatToIntBits(value), Integer.SIZE);
    }

    /** Writes an unsigned number in groups of seven bits. */
    public WireWriter varint(long value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) bits(rest | 0x80, 8);
        return bits(rest, 8);
    }

    /** Writes a number that is short when it is near zero, on either side. */
    public WireWriter signed(long value) {
        return varint((value << 1) ^ (value >> 63));
    }

    /** Writes a length, and then the bytes. */
    public WireWriter bytes(byte[] value) {
        return varint(value.length).raw(value, 0, value.length);
    }

    public WireWriter text(String value) {
        return bytes(value.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes bytes with no length. */
    public WireWriter raw(byte[] value, int offset, int length) {
        if ((position & 7) != 0) {
            for (int i = 0; i < length; i++) bits(value[offset + i], 8);
            return this;
        }
        reserve(length);
        System.arraycopy(value, offset, bytes, position >>> 3, length);
        position += length * 8;
        return this;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size());
    }

    /** Returns a copy behind one more byte. */
    public byte[] toArrayAfter(int first) {
        byte[] copy = new byte[size() + 1];
        copy[0] = (byte) first;
        System.arraycopy(bytes, 0, copy, 1, size());
        return copy;
    }

    private void reserve(int more) {
        if (size() + more > bytes.length) bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size() + more));
    }
}
