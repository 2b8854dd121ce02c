package dev.basalt.mixer.internal.decode;

import dev.basalt.asset.AssetSource;
import dev.basalt.audio.SoundData;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decodes a surveyed Ogg file, one packet at a time, and seeks to the exact frame. */
final class OggReader implements SoundData.Reader {
    private final SeekableInput input;
    private final OggPackets packets;
    private final List<OggLink> links;
    private final long length;
    private final int channels;
    private @Nullable PacketDecoder decoder;
    private OggLink link;
    private boolean placed;
    /** The next frame of the whole sound. */
    private long next;
    /** The same as a position in {@link #link}. */
    private long position;
    /** The positions between which the decoder holds frames. */
    private long heldFrom;

    private long heldTo;

    OggReader(AssetSource.Opener opener, List<OggLink> links, long length) {
        input = new SeekableInput(opener);
        packets = new OggPackets(input);
        this.links = links;
        this.length = length;
        link = links.get(0);
        channels = link.headers.format().channels();
    }

    @Override
    public int read(float[] samples, int frames) {
        int wanted = (int) Math.min(frames, length - next);
        for (int done = 0; done < wanted; ) {
            PacketDecoder codec = decoder;
            if (codec == null || !placed || position >= link.end) codec = place();
            while (position >= heldTo && packets.next()) {
                heldFrom = heldTo;
                heldTo += codec.decode(packets.data, packets.length);
            }
            int count = (int) Math.min(wanted - done, link.end - position);
            if (position < heldTo) {
                count = (int) Math.min(count, heldTo - position);
                codec.copy((int) (position - heldFrom), count, samples, done * channels);
            } else {
                // A recording with gaps counts time for which it has no packets.
                Arrays.fill(samples, done * channels, (done + count) * channels, 0);
            }
            done += count;
            position += count;
            next += count;
        }
        return wanted;
    }

    /** Gets ready to decode towards {@link #next}. */
    private PacketDecoder place() {
        int index = 0;
        long within = next;
        while (within >= links.get(index).frames()) within -= links.get(index++).frames();
        if (links.get(index) != link) closeDecoder();
        link = links.get(index);
        if (decoder == null) decoder = link.headers.decoders().get();
        PacketDecoder codec = decoder;
        codec.reset();
        position = link.first + within;
        int mark = link.markBefore(position);
        packets.moveTo(mark < 0 ? link.audioPlace : link.markPlaces.getLong(mark));
        if (mark >= 0 && packets.next()) codec.decode(packets.data, packets.length);
        heldTo = mark < 0 ? link.start : link.markEnds.getLong(mark);
        heldFrom = heldTo;
        placed = true;
        return codec;
    }

    @Override
    public void seek(long frame) {
        if (Objects.checkIndex(frame, length + 1) != next) placed = false;
        next = frame;
    }

    private void closeDecoder() {
        if (decoder != null) decoder.close();
        decoder = null;
    }

    @Override
    public void close() {
        closeDecoder();
        input.close();
    }
}
