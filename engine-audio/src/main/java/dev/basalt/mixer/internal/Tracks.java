package dev.basalt.mixer.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.SoundView;
import dev.basalt.audio.internal.shared.AudioBackend;
import dev.basalt.ecs.Entities;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Starts and ends tracks so that they match the world's components and calls. The caller holds the desk's lock. */
final class Tracks {
    /** A sound that started no longer ago than this is played from its start, late. An older one is joined. */
    private static final float FRESH_SECONDS = 0.3f;

    final Buses buses;

    private final Desk desk;
    private final Rollbacks rollbacks;
    private final Moment moment;
    private final AssetManager assets;
    private final Long2ObjectOpenHashMap<Clip> clipsById = new Long2ObjectOpenHashMap<>();
    private final List<Clip> clips = new ArrayList<>();
    private long tick;

    Tracks(Desk desk, Rollbacks rollbacks, Moment moment, AssetManager assets) {
        this.desk = desk;
        this.rollbacks = rollbacks;
        this.moment = moment;
        this.assets = assets;
        buses = desk.buses;
    }

    void beginFrame(long worldTick) {
        tick = worldTick;
    }

    /** Takes in one entity's component. */
    void follow(SoundView sound, @Nullable WorldTransformView place) {
        Asset<SoundData> asset = sound.data();
        long entity = sound.entity(), cue = sound.clockCue();
        // It was set after the clocks ran, so the coming tick will cue it.
        if (cue == Sound.Clock.UNCUED) cue = Entities.isLocal(entity) ? moment.frame + 1 : tick;
        Track track = desk.byKey.get(entity);
        if (track == null || track.released || track.cue != cue || !track.asset.equals(asset)) {
            Track old = track;
            if (old != null) desk.byKey.remove(entity);
            track = asset == null ? null : trackFor(sound, asset, cue, place);
            if (old != null && old != track && (!old.doubtful || old.recurred)) {
                old.release(desk.clock, asset == null ? sound.fadeOut() : sound.clockBlend());
            }
            if (track == null) return;
            bind(track, entity, cue);
        }
        track.doubtful = false;
        track.seen = moment.frame;
        track.copy(sound);
        if (track.bus.bus.id() != sound.bus().id()) track.bus = buses.of(sound.bus());
        track.emitter.follow(place, moment);
    }

    private @Nullable Track trackFor(
            SoundView sound, Asset<SoundData> asset, long cue, @Nullable WorldTransformView place) {
        boolean simulated = !Entities.isLocal(sound.entity());
        Track earlier = simulated
                ? rollbacks.match(asset, false, sound.entity(), cue, place == null ? null : place.position())
                : null;
        if (earlier != null && !earlier.released) return earlier;
        // Its end was heard, so it stays silent until the ticks get as far as they had, in case they end it again.
        if (simulated && (earlier == null ? rollbacks.revived(cue) : rollbacks.replaying())) return null;
        if (earlier != null) earlier.doubtful = false;
        boolean recent = sound.clockSeconds() - sound.clockFrom() <= FRESH_SECONDS * sound.pitch();
        boolean fresh = recent && earlier == null && (simulated ? rollbacks.isNew(cue) : cue >= moment.frame);
        var track = new Track(clip(asset), buses.of(sound.bus()), false, simulated, sound.clockBlend(), desk.clock);
        track.seconds = fresh ? sound.clockFrom() : sound.clockSeconds();
        desk.tracks.add(track);
        return track;
    }

    void play(long voice, long cue, Sound sound, @Nullable Vector3fc position) {
        Asset<SoundData> asset = Objects.requireNonNull(sound.data());
        boolean simulated = cue != AudioBackend.NO_TICK;
        Track twin = desk.byKey.get(voice);
        if (twin != null && !twin.doubtful && twin.seen == moment.frame) {
            twin.copies++;
            return;
        }
        Track track = simulated ? rollbacks.match(asset, true, voice, cue, position) : null;
        if (track == null) {
            track = new Track(
                    clip(asset),
                    buses.of(sound.bus()),
                    true,
                    simulated,
                    sound.clock().blend(),
                    desk.clock);
            double late = simulated ? (double) (tick - cue) / moment.ticksPerSecond : 0;
            track.seconds = sound.clock().seconds() + (late > FRESH_SECONDS ? late * sound.pitch() : 0);
            desk.tracks.add(track);
        }
        bind(track, voice, cue);
        track.seen = moment.frame;
        track.copies = 1;
        if (track.released) return;
        track.copy(sound);
        track.emitter.standAt(position);
    }

    /** Changes a voice, if it is still playing. */
    void change(long voice, Consumer<Track> change) {
        Track track = desk.byKey.get(voice);
        if (track != null && track.called && !track.released) change.accept(track);
    }

    void stop(long voice) {
        change(voice, track -> track.release(desk.clock, track.fadeOut));
    }

    private void bind(Track track, long key, long cue) {
        desk.byKey.remove(track.key, track);
        desk.byKey.put(key, track);
        track.key = key;
        track.cue = cue;
        track.doubtful = false;
    }

    /** Ends the tracks whose entities have gone, and forgets those that have died away. */
    void endFrame() {
        List<Track> all = desk.tracks;
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            Track track = all.get(i);
            if (!track.called && track.seen != moment.frame && !track.doubtful) {
                track.release(desk.clock, track.fadeOut);
            }
            if (track.diedAway(desk.clock)
                    || (track.state == Mixer.State.STOPPED && (track.called || track.released))) {
                track.released = true;
                track.wanted = false;
                track.state = Mixer.State.STOPPED;
                desk.byKey.remove(track.key, track);
                rollbacks.remember(track);
            } else {
                track.clip.refresh(moment.frame);
                all.set(kept++, track);
            }
        }
        while (all.size() > kept) all.remove(all.size() - 1);
        for (int i = 0; i < clips.size(); i++) clips.get(i).dropUnlessUsedIn(moment.frame);
    }

    private Clip clip(Asset<SoundData> asset) {
        Clip clip = clipsById.get(asset.id());
        if (clip == null) {
            clip = new Clip(asset, assets);
            clipsById.put(asset.id(), clip);
            clips.add(clip);
        }
        return clip;
    }
}
