package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import dev.basalt.audio.SoundData;
import java.nio.ByteBuffer;
import java.util.Set;

/** Reads Ogg Opus files (RFC 7845). Opus always decodes at 48 kHz, whatever rate went in. */
public final class OpusLoader extends OggLoader {
    /** The RFC asks for at least 80 ms; after 400 the difference from an unbroken decode is below a 16-bit step. */
    private static final int PRE_ROLL = OpusDecoder.RATE * 2 / 5;

    private static final int MAPPING_AT = 21;

    @Override
    public Set<String> extensions() {
        return Set.of("opus");
    }

    @Override
    String magic() {
        return "OpusHead";
    }

    @Override
    Headers headers(OggPackets packets) {
        ByteBuffer head = littleEndian(header(packets));
        int channels = head.limit() < 19 ? 0 : head.get(9) & 0xff, family = head.limit() < 19 ? 0 : head.get(18) & 0xff;
        if (channels == 0 || (family == 0 ? channels > 2 : head.limit() < MAPPING_AT + channels)) {
            throw new BasaltException("is damaged: its Opus header is not valid");
        }
        if ((head.get(8) & 0xf0) != 0) throw new BasaltException("has a version of Opus newer than 1; encode it again");
        if (family > 2 && family != 255) {
            throw new BasaltException("uses the Opus channel mapping " + family + "; encode it with 0, 1 or 255");
        }
        int streams = family == 0 ? 1 : head.get(19) & 0xff, coupled = family == 0 ? channels - 1 : head.get(20) & 0xff;
        int[] order = PacketDecoder.vorbisOrder(channels);
        byte[] mapping = new byte[channels];
        for (int i = 0; i < channels; i++) {
            mapping[i] = family == 0 ? (byte) i : head.get(MAPPING_AT + (family == 1 ? order[i] : i));
        }
        float gain = (float) StrictMath.pow(10, head.getShort(16) / (20.0 * 256));
        if (!packets.skip()) throw new BasaltException("is truncated: it ends within its headers");
        return new Headers(
                family <= 1
                        ? SoundData.Format.of(OpusDecoder.RATE, channels)
                        : new SoundData.Format(OpusDecoder.RATE, channels, 0),
                head.getChar(10),
                PRE_ROLL,
                () -> new OpusDecoder(streams, coupled, mapping, gain));
    }
}
