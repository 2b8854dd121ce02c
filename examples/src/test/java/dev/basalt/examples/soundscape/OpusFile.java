package dev.basalt.examples.soundscape;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.opus.Opus;

/** Encodes a tape of 48 kHz as Ogg Opus. */
public final class OpusFile {
    private static final int FRAME = 960;
    private static final int PACKETS_IN_A_PAGE = 25;
    /** The encoder is run in on the end of the tape, which the pre-skip then hides, so that a loop has no seam. */
    private static final int RUN_IN = 4 * FRAME;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private int sequence;

    private OpusFile() {}

    public static byte[] encode(Tape tape) {
        var ogg = new OpusFile();
        long encoder = Opus.opus_encoder_create(tape.rate, tape.channels, Opus.OPUS_APPLICATION_AUDIO, null);
        IntBuffer delay = BufferUtils.createIntBuffer(1);
        Opus.opus_encoder_ctl(encoder, Opus.OPUS_SET_BITRATE(24_000 + 20_000 * tape.channels));
        Opus.opus_encoder_ctl(encoder, Opus.OPUS_GET_LOOKAHEAD(delay));
        int preSkip = RUN_IN + delay.get(0), end = preSkip + tape.samples.length / tape.channels;

        ByteBuffer head = ByteBuffer.allocate(19).order(ByteOrder.LITTLE_ENDIAN);
        head.put(Tape.ascii("OpusHead"))
                .put((byte) 1)
                .put((byte) tape.channels)
                .putShort((short) preSkip)
                .putInt(tape.rate);
        ogg.page(2, 0, List.of(head.array()));
        ogg.page(0, 0, List.of(Arrays.copyOf(Tape.ascii("OpusTags"), 16)));

        FloatBuffer input = BufferUtils.createFloatBuffer(FRAME * tape.channels);
        ByteBuffer output = BufferUtils.createByteBuffer(1275);
        List<byte[]> packets = new ArrayList<>();
        for (int at = 0; at < end; at += FRAME) {
            for (int i = 0; i < input.capacity(); i++) {
                input.put(i, tape.samples[Math.floorMod((at - RUN_IN) * tape.channels + i, tape.samples.length)]);
            }
            byte[] packet = new byte[Opus.opus_encode_float(encoder, input, FRAME, output)];
            output.get(0, packet);
            packets.add(packet);
            if (at + FRAME >= end || packets.size() == PACKETS_IN_A_PAGE) {
                ogg.page(at + FRAME >= end ? 4 : 0, Math.min(end, at + FRAME), packets);
                packets.clear();
            }
        }
        Opus.opus_encoder_destroy(encoder);
        return ogg.file.toByteArray();
    }

    private void page(int flags, long position, List<byte[]> packets) {
        ByteBuffer page = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        page.put(Tape.ascii("OggS"))
                .put((byte) 0)
                .put((byte) flags)
                .putLong(position)
                .putInt(1)
                .putInt(sequence++)
                .putInt(0);
        page.put((byte)
                packets.stream().mapToInt(packet -> packet.length / 255 + 1).sum());
        for (byte[] packet : packets) {
            for (int left = packet.length; left >= 0; left -= 255) page.put((byte) Math.min(255, left));
        }
        packets.forEach(page::put);
        int checksum = 0;
        for (int i = 0; i < page.position(); i++) {
            checksum ^= page.get(i) << 24;
            for (int bit = 0; bit < 8; bit++) checksum = (checksum << 1) ^ (checksum < 0 ? 0x04c11db7 : 0);
        }
        file.write(page.putInt(22, checksum).array(), 0, page.position());
    }
}
