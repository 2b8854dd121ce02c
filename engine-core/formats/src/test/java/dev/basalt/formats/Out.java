package dev.basalt.formats;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Writes little-endian test data. */
final class Out {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Out u8(int... values) {
        for (int value : values) bytes.write(value);
        return this;
    }

    Out u16(int... values) {
        for (int value : values) u8(value, value >> 8);
        return this;
    }

    Out u32(int... values) {
        for (int value : values) u16(value, value >> 16);
        return this;
    }

    Out u64(int... values) {
        for (int value : values) u32(value, 0);
        return this;
    }

    Out f32(float... values) {
        for (float value : values) u32(Float.floatToRawIntBits(value));
        return this;
    }

    Out text(String latin1) {
        return raw(latin1.getBytes(StandardCharsets.ISO_8859_1));
    }

    Out raw(byte[] data) {
        bytes.writeBytes(data);
        return this;
    }

    Out raw(ByteBuffer data) {
        byte[] copy = new byte[data.remaining()];
        data.duplicate().get(copy);
        return raw(copy);
    }

    Out align(int filler) {
        while (size() % 4 != 0) u8(filler);
        return this;
    }

    int size() {
        return bytes.size();
    }

    byte[] bytes() {
        return bytes.toByteArray();
    }
}
