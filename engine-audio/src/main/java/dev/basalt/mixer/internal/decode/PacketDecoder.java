package dev.basalt.mixer.internal.decode;

import java.util.stream.IntStream;

/** A codec. After a packet, it has given all frames up to that packet's granule position and no more. */
public interface PacketDecoder extends AutoCloseable {
    /** No packet of either codec decodes to more frames. */
    int MAX_FRAMES = 8192;

    /** Decodes a packet, and returns how many frames it gave. */
    int decode(byte[] packet, int length);

    /** Copies some of those frames to an array from an index on, interleaved, in the order of WAV's channels. */
    void copy(int first, int frames, float[] samples, int index);

    /** Forgets the packets so far, since the next does not follow them. */
    void reset();

    @Override
    void close();

    /** Returns, for each channel in WAV's order, its index in the order of Vorbis, which Opus shares. */
    static int[] vorbisOrder(int channels) {
        return switch (channels) {
            case 3 -> new int[] {0, 2, 1};
            case 5 -> new int[] {0, 2, 1, 3, 4};
            case 6 -> new int[] {0, 2, 1, 5, 3, 4};
            case 7 -> new int[] {0, 2, 1, 6, 5, 3, 4};
            case 8 -> new int[] {0, 2, 1, 7, 5, 6, 3, 4};
            default -> IntStream.range(0, channels).toArray();
        };
    }
}
