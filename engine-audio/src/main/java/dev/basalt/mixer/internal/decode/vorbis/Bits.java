package dev.basalt.mixer.internal.decode.vorbis;

import dev.basalt.app.BasaltException;

/** A packet's bits, lowest first. Past the end they are zeros, since an audio packet may stop anywhere. */
final class Bits {
    private byte[] data = new byte[0];
    private int length;
    private int next;
    private long window;
    /** How many bits of the window are real: negative once more have been taken than there were. */
    private int held;

    Bits reset(byte[] packet, int packetLength) {
        data = packet;
        length = packetLength;
        next = 0;
        window = 0;
        held = 0;
        return this;
    }

    /** Returns the next 32 bits without taking them. */
    int peek() {
        for (; held <= Long.SIZE - 8 && next < length; held += 8) window |= (data[next++] & 0xffL) << held;
        return (int) window;
    }

    /** Takes bits that have been peeked at. */
    void skip(int count) {
        window >>>= count;
        held -= count;
    }

    int read(int count) {
        int value = (int) (peek() & ((1L << count) - 1));
        skip(count);
        return value;
    }

    boolean flag() {
        return read(1) != 0;
    }

    /** Reads an index into a list of the headers. */
    int index(int count, int size) {
        int index = read(count);
        require(index < size);
        return index;
    }

    boolean overrun() {
        return held < 0;
    }

    /** Refuses headers that break a rule, or that have ended early. */
    void require(boolean rule) {
        if (!rule || overrun()) throw new BasaltException("is damaged: its Vorbis headers are not valid");
    }

    /** Returns how many bits a number needs. */
    static int width(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }
}
