package dev.basalt.formats.internal.gltf;

import java.nio.ByteBuffer;

/** The numeric types of an accessor. */
enum Component {
    BYTE(1, 127),
    UNSIGNED_BYTE(1, 255),
    SHORT(2, 32_767),
    UNSIGNED_SHORT(2, 65_535),
    UNSIGNED_INT(4, 0x1p32f),
    FLOAT(4, 1);

    final int bytes;
    private final float largest;

    Component(int bytes, float largest) {
        this.bytes = bytes;
        this.largest = largest;
    }

    static Component of(Json owner) {
        return switch (owner.get("componentType").integer()) {
            case 5120 -> BYTE;
            case 5121 -> UNSIGNED_BYTE;
            case 5122 -> SHORT;
            case 5123 -> UNSIGNED_SHORT;
            case 5125 -> UNSIGNED_INT;
            case 5126 -> FLOAT;
            default -> throw owner.get("componentType").unknown();
        };
    }

    /** Returns the integer at a byte offset, or the bits of a float. */
    int read(ByteBuffer data, int at) {
        return switch (this) {
            case BYTE -> data.get(at);
            case UNSIGNED_BYTE -> data.get(at) & 0xff;
            case SHORT -> data.getShort(at);
            case UNSIGNED_SHORT -> data.getChar(at);
            case UNSIGNED_INT, FLOAT -> data.getInt(at);
        };
    }

    /** Converts what {@link #read} returned. */
    float toFloat(int raw, boolean normalized) {
        if (this == FLOAT) return Float.intBitsToFloat(raw);
        float value = this == UNSIGNED_INT ? (float) Integer.toUnsignedLong(raw) : (float) raw;
        return normalized ? normalize(value) : value;
    }

    float normalize(float value) {
        return this == FLOAT ? value : Math.max(value / largest, -1);
    }
}
