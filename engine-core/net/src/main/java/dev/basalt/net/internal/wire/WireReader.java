package dev.basalt.net.internal.wire;

import java.nio.charset.StandardCharsets;

/**
 * Reads what a {@link WireWriter} wrote, from bytes that may be hostile. Every fault is a {@link MalformedMessage}, and
 * nothing is allocated beyond the message's own length.
 */
public final class WireReader {
    private final byte[] bytes;
    private int position;

    public WireReader(byte[] bytes) {
        this.bytes = bytes;
    }

    public static void require(boolean condition, String fault) {
        if (!condition) throw new MalformedMessage(fault);
    }

    public int remainingBits() {
        return bytes.length * 8 - position;
    }

    /** Refuses a message that holds more than padding after what was read. */
    public void end() {
        require(remainingBits() < 8, "it goes on after its end");
    }

    /** Reads 0 to 64 bits. */
    public long bits(int count) {
        require(count <= remainingBits(), "it is cut short");
        if (count == 0) return 0;
        int at = position >>> 3;
        long value = (bytes[at] & 0xFFL) >>> (position & 7);
        for (int have = 8 - (position & 7); have < count; have += 8) value |= (bytes[++at] & 0xFFL) << have;
        position += count;
        return count == Long.SIZE ? value : value & ((1L << count) - 1);
    }

    public boolean flag() {
        return bits(1) != 0;
    }

    public int u8() {
        return (int) bits(8);
    }

    public long i64() {
        return bits(Long.SIZE);
    }

    /** Reads a float, which may be infinite or NaN. */
    public float f32() {
        return Float.intBitsToFloat((int) bits(Integer.SIZE));
    }

    /** Reads any 64 bits, so the result may be negative. */
    public long varint() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int group = u8();
            value |= (group & 0x7FL) << shift;
            if (group < 0x80) return value;
        }
        throw new MalformedMessage("a number is too long");
    }

    /** Reads a varint from 0 to a limit, inclusive. */
    public int count(int max) {
        long value = varint();
        require(value >= 0 && value <= max, "a number is out of range");
        return (int) value;
    }

    public long signed() {
        long value = varint();
        return (value >>> 1) ^ -(value & 1);
    }

    /** Reads a length, and then the bytes. */
    public byte[] bytes(int maxLength) {
        return raw(count(maxLength));
    }

    public String text(int maxBytes) {
        return new String(bytes(maxBytes), StandardCharsets.UTF_8);
    }

    public byte[] raw(int length) {
        require(length >= 0 && length <= remainingBits() / 8, "it is cut short");
        byte[] value = new byte[length];
        if ((position & 7) == 0) {
            System.arraycopy(bytes, position >>> 3, value, 0, length);
            position += length * 8;
        } else {
            for (int i = 0; i < length; i++) value[i] = (byte) u8();
        }
        return value;
    }
}
