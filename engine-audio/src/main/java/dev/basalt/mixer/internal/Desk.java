package dev.basalt.mixer.internal;

import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Mixer;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What frames and playback share. Its monitor guards its fields and every track. */
final class Desk implements Mixer {
    final List<Track> tracks = new ArrayList<>();
    final Long2ObjectOpenHashMap<Track> byKey = new Long2ObjectOpenHashMap<>();
    /** The tracks that should have voices. */
    final List<Track> chosen = new ArrayList<>();

    final Buses buses = new Buses();
    final Zones zones = new Zones();
    AudioSettings settings = new AudioSettings();

    /** The seconds that have been mixed, or that would have been with a device. */
    double clock;
    /** The seconds from the mix to the speakers. */
    double latency;
    /** How many tracks the output can play: 0 while there is none. */
    int capacity;

    @Nullable
    String device;

    boolean hrtf;

    @Override
    public synchronized State state(long sound) {
        Track track = byKey.get(sound);
        return track == null ? State.STOPPED : track.state;
    }

    @Override
    public synchronized double seconds(long sound) {
        Track track = byKey.get(sound);
        if (track == null) return Double.NaN;
        double heard = Math.max(0, track.secondsAt(clock) - (track.held ? 0 : latency * track.speed));
        return track.looping || track.clip.data == null
                ? heard
                : Math.min(heard, track.lastLap + track.clip.data.seconds());
    }

    @Override
    public synchronized int count(State state) {
        int count = 0;
        for (int i = 0; i < tracks.size(); i++) count += tracks.get(i).state == state ? 1 : 0;
        return state == State.STOPPED ? 0 : count;
    }

    @Override
    public synchronized Optional<String> device() {
        return Optional.ofNullable(device);
    }

    @Override
    public synchronized boolean hrtf() {
        return hrtf;
    }
}
