package dev.basalt.mixer.internal;

import dev.basalt.audio.Mixer;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.internal.shared.Occlusion;
import dev.basalt.ecs.Entities;
import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.longs.LongHeaps;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps every track's time, and gives the voices to those that matter most: by priority, and then by loudness. */
final class Ranking {
    /** -80 dB. */
    private static final float INAUDIBLE = 1e-4f;

    /** A track must be this much louder than one with a voice to take it, or two would trade it back and forth. */
    private static final float INCUMBENCY = 1.25f;

    /** A file that takes longer to load than this is joined where it would have got to. */
    private static final double LONGEST_WAIT_SECONDS = 0.5;

    private static final int VOICED_PROBE_FRAMES = 4;
    private static final int VIRTUAL_PROBE_FRAMES = 32;
    private static final int INDEX_BITS = 24;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    private final Desk desk;
    private final Ears ears;
    private final Moment moment;
    /** The best keys so far, with the worst of them on top. */
    private long[] heap = new long[0];

    private int size;
    /** The worst key that got a voice in the last frame, or 0 if there were voices to spare. */
    private long lastCut;

    Ranking(Desk desk, Ears ears, Moment moment) {
        this.desk = desk;
        this.ears = ears;
        this.moment = moment;
    }

    void choose(@Nullable Occlusion occlusion) {
        int voices = Math.min(desk.capacity, desk.settings.voices());
        if (heap.length != voices) heap = new long[voices];
        size = 0;
        desk.buses.clearSounding();
        List<Track> tracks = desk.tracks;
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            boolean incumbent = track.wanted;
            track.wanted = false;
            float loudness = keepTime(track);
            if (track.state != Mixer.State.VIRTUAL || !(loudness > INAUDIBLE) || voices == 0) continue;
            if (occlusion != null && !incumbent) {
                // Rays are spent only on a track that could have had a voice if its way were clear.
                if (key(track.priority, loudness / track.emitter.passed(), i) >= lastCut) {
                    probe(track, occlusion, VIRTUAL_PROBE_FRAMES);
                } else {
                    track.emitter.skipProbes();
                }
            }
            offer(key(track.priority, incumbent ? loudness * INCUMBENCY : loudness, i));
        }
        lastCut = size > 0 && size == voices ? heap[0] : 0;
        desk.chosen.clear();
        for (int i = 0; i < size; i++) {
            Track track = tracks.get(INDEX_MASK - (int) (heap[i] & INDEX_MASK));
            if (occlusion != null) probe(track, occlusion, VOICED_PROBE_FRAMES);
            track.wanted = true;
            track.state = Mixer.State.AUDIBLE;
            track.emitter.aim(ears, desk.zones);
            track.bus.markSounding();
            desk.chosen.add(track);
        }
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            if (track.held && track.state == Mixer.State.VIRTUAL) track.begin(desk.clock);
        }
    }

    /** Brings a track's time and state up to date, and returns how loud it would be. */
    private float keepTime(Track track) {
        track.advanceTo(desk.clock);
        float loudness = track.emitter.hear(ears, moment.dt, desk.zones.any()) * track.gain();
        float pace = track.paused ? 0 : track.simulated ? moment.worldSpeed : 1;
        track.speed = pace * track.pitch * track.emitter.shift;
        SoundData data = track.clip.data;
        if (data == null) {
            track.state = track.clip.failed ? Mixer.State.STOPPED : Mixer.State.LOADING;
            if (track.held && pace > 0 && track.waited(desk.clock) > LONGEST_WAIT_SECONDS) {
                track.seconds += track.waited(desk.clock) * track.speed;
                track.begin(desk.clock);
            }
            return 0;
        }
        double length = data.seconds();
        if (track.looping && length > 0) track.lastLap = Math.floor(track.seconds / length) * length;
        // The clock's estimate may run a little ahead of a voice, which says itself when it has ended.
        double end = track.lastLap + length + (track.voiced ? LONGEST_WAIT_SECONDS : 0);
        boolean over = length == 0 || !(track.seconds >= 0 && (track.looping || track.seconds < end));
        track.state = over ? Mixer.State.STOPPED : pace == 0 ? Mixer.State.PAUSED : Mixer.State.VIRTUAL;
        return loudness;
    }

    private void probe(Track track, Occlusion occlusion, int period) {
        track.emitter.probe(occlusion, ears, track.called ? Entities.NONE : track.key, moment.frame, period);
    }

    /** Orders as one number: the priority, the loudness's bits, and then the older track. */
    private static long key(int priority, float loudness, int index) {
        long rank = (long) Maths.clamp(priority, -Sound.MAX_PRIORITY, Sound.MAX_PRIORITY) + Sound.MAX_PRIORITY;
        return (((rank << 31) | Float.floatToRawIntBits(loudness)) << INDEX_BITS) | (INDEX_MASK - index);
    }

    private void offer(long key) {
        if (size < heap.length) {
            heap[size++] = key;
            LongHeaps.upHeap(heap, size, size - 1, null);
        } else if (key > heap[0]) {
            heap[0] = key;
            LongHeaps.downHeap(heap, size, 0, null);
        }
    }
}
