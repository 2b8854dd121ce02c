package dev.basalt.sprite.internal.aseprite;

import dev.basalt.app.BasaltException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads little-endian values from a part of a file, and refuses to go beyond it. */
final class Cursor {
    private final ByteBuffer bytes;
    private final String what;

    Cursor(ByteBuffer bytes, String what) {
        this.bytes = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        this.what = what;
    }

    int remaining() {
        return bytes.remaining();
    }

    int u8() {
        return need(1).get() & 0xff;
    }

    int u16() {
        return need(2).getShort() & 0xffff;
    }

    int i16() {
        return need(2).getShort();
    }

    int i32() {
        return need(4).getInt();
    }

    long u32() {
        return Integer.toUnsignedLong(i32());
    }

    void skip(int count) {
        take(count);
    }

    String text() {
        return StandardCharsets.UTF_8.decode(take(u16())).toString();
    }

    ByteBuffer take(long count) {
        ByteBuffer part = need(count).slice(bytes.position(), (int) count);
        bytes.position(bytes.position() + (int) count);
        return part;
    }

    private ByteBuffer need(long count) {
        if (count < 0 || count > bytes.remaining()) {
            throw new BasaltException(what + " ends early; the file is truncated or damaged");
        }
        return bytes;
    }
}
