package dev.basalt.formats.internal.image;

/** Sixteen-bit floats, which the JDK has only from version 20. */
public final class Half {
    public static final short ONE = 0x3c00;

    private static final float LARGEST = 65_504;

    private Half() {}

    /** Returns the nearest finite half. */
    public static short of(float value) {
        float magnitude = Math.min(Math.abs(value), LARGEST);
        int exponent = Math.max(Math.getExponent(magnitude), -14);
        int bits = ((exponent + 14) << 10) + Math.round(Math.scalb(magnitude, 10 - exponent));
        return (short) (value < 0 ? bits | 0x8000 : bits);
    }
}
