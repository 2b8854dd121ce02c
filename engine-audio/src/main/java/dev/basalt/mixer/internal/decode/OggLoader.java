package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.LoadContext;
import dev.basalt.audio.SoundData;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * Surveys an Ogg file of one codec: checks every page, finds the exact length, and notes places to seek to. Streams
 * that follow one another play as one sound.
 */
public abstract class OggLoader extends SoundLoader {
    private static final int MAX_LINKS = 256;

    /**
     * What a stream's headers say.
     *
     * @param preSkip the frames at the start that are no part of the sound
     * @param preRoll the frames to decode after a jump before the output is right
     */
    record Headers(SoundData.Format format, int preSkip, int preRoll, Supplier<PacketDecoder> decoders) {}

    /** Returns what the stream's first packet begins with. */
    abstract String magic();

    /** Reads the header packets, and leaves the first audio packet to come. */
    abstract Headers headers(OggPackets packets);

    @Override
    public final boolean recognizes(ByteBuffer content) {
        // The first pages of all the streams that are multiplexed together come before any other page.
        for (int at = 0; hasText(content, at, "OggS") && at + OggPage.HEADER_BYTES < content.limit(); ) {
            if ((content.get(at + 5) & OggPage.FIRST) == 0) return false;
            int table = at + OggPage.HEADER_BYTES, body = table + (content.get(table - 1) & 0xff);
            if (body > content.limit()) return false;
            if (hasText(content, body, magic())) return true;
            at = body;
            for (int i = table; i < body; i++) at += content.get(i) & 0xff;
        }
        return false;
    }

    @Override
    final SoundData survey(LoadContext context) {
        AssetSource.Opener opener = context.opener();
        List<OggLink> links = new ArrayList<>();
        try (var input = new SeekableInput(opener)) {
            var packets = new OggPackets(input);
            OggPage page = packets.page;
            for (long at = 0;
                    (links.isEmpty() || pageFollows(context, input, at)) && page.read(input, at);
                    at = page.end()) {
                if (!page.has(OggPage.FIRST) || !hasText(page.bytes, page.bodyStart(), magic())) continue;
                AssetLimits.check(links.size() + 1, MAX_LINKS, "or more chained streams");
                packets.moveTo(at << 8);
                links.add(OggLink.survey(headers(packets), packets));
                if (page.size == 0) context.warn("has no end mark, so it may be truncated");
            }
        }
        if (links.isEmpty()) throw new BasaltException("holds no Vorbis or Opus stream");
        SoundData.Format format = links.get(0).headers.format();
        if (links.stream().anyMatch(link -> !link.headers.format().equals(format))) {
            throw new BasaltException("chains streams of different rates or channels; encode it again as one");
        }
        long frames = links.stream().mapToLong(OggLink::frames).sum();
        return SoundData.streamed(format, frames, () -> new OggReader(opener, links, frames));
    }

    /** Taggers made for MP3 append their own data to Ogg files too. */
    private static boolean pageFollows(LoadContext context, SeekableInput input, long at) {
        ByteBuffer next = ByteBuffer.allocate(4);
        input.seek(at);
        if (input.read(next.array(), 0, 4) == 0) return false;
        if (hasText(next, 0, "OggS")) return true;
        context.warn("has other data after the sound, from byte " + at);
        return false;
    }

    static byte[] header(OggPackets packets) {
        if (!packets.next()) throw new BasaltException("is truncated: it ends within its headers");
        return Arrays.copyOf(packets.data, packets.length);
    }
}
