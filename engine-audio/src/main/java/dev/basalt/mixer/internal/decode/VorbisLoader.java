package dev.basalt.mixer.internal.decode;

import dev.basalt.audio.SoundData;
import dev.basalt.mixer.internal.decode.vorbis.VorbisDecoder;
import dev.basalt.mixer.internal.decode.vorbis.VorbisSetup;
import java.util.Set;

/** Reads Ogg Vorbis files. */
public final class VorbisLoader extends OggLoader {
    @Override
    public Set<String> extensions() {
        return Set.of("ogg", "oga");
    }

    @Override
    public String kind() {
        return "ogg";
    }

    @Override
    String magic() {
        return "\1vorbis";
    }

    @Override
    Headers headers(OggPackets packets) {
        byte[] identification = header(packets);
        packets.skip();
        var setup = new VorbisSetup(identification, header(packets));
        return new Headers(SoundData.Format.of(setup.rate, setup.channels), 0, 0, () -> new VorbisDecoder(setup));
    }
}
