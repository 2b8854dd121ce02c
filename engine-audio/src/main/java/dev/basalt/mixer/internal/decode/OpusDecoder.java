package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.opus.Opus;
import org.lwjgl.util.opus.OpusMultistream;

/** Decodes Opus packets with libopus. */
final class OpusDecoder implements PacketDecoder {
    static final int RATE = 48_000;

    /** A packet lasts at most 120 ms. */
    private static final int MAX_PACKET_FRAMES = RATE * 120 / 1000;

    private final int channels;
    private final float gain;
    private final FloatBuffer frames;
    private final long handle;
    private ByteBuffer input = BufferUtils.createByteBuffer(1 << 12);

    OpusDecoder(int streams, int coupled, byte[] mapping, float gain) {
        this.gain = gain;
        channels = mapping.length;
        frames = BufferUtils.createFloatBuffer(MAX_PACKET_FRAMES * channels);
        handle = OpusMultistream.opus_multistream_decoder_create(
                RATE, streams, coupled, input.put(mapping).flip(), null);
        if (handle == MemoryUtil.NULL) throw new BasaltException("is damaged: its Opus channel mapping is not valid");
    }

    @Override
    public int decode(byte[] packet, int length) {
        if (length == 0) return 0;
        if (length > input.capacity()) input = BufferUtils.createByteBuffer(2 * length);
        input.clear().put(packet, 0, length).flip();
        int count = OpusMultistream.opus_multistream_decode_float(handle, input, frames, MAX_PACKET_FRAMES, 0);
        if (count < 0) throw new BasaltException("is damaged: an Opus packet cannot be decoded");
        return count;
    }

    @Override
    public void copy(int first, int length, float[] samples, int index) {
        frames.get(first * channels, samples, index, length * channels);
        for (int i = index; i < index + length * channels; i++) samples[i] *= gain;
    }

    @Override
    public void reset() {
        OpusMultistream.opus_multistream_decoder_ctl(handle, Opus.OPUS_RESET_STATE);
    }

    @Override
    public void close() {
        OpusMultistream.opus_multistream_decoder_destroy(handle);
    }
}
