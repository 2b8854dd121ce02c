package dev.basalt.mixer.internal;

import dev.basalt.asset.Asset;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.SoundView;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Keeps ticks that run again from being heard again.
 *
 * <p>A restore puts in doubt every track that started at or after the restored tick, ended ones too. A doubtful track
 * plays on. When the ticks start the same sound again, at about the same time, the new start claims the old track and
 * nothing more is played. A track that is still unclaimed once its time has passed was mispredicted, and is stopped.
 */
final class Rollbacks {
    /** A restore that leaves the world further than this from what was heard is a load or a rewind. */
    private static final int LONGEST_SECONDS = 2;

    /** How far a corrected start may be from the predicted one. */
    private static final float TOLERANCE_SECONDS = 1 / 6f;

    private static final int MEMORY_SECONDS = 10;
    private static final long NEVER = Long.MAX_VALUE;

    private final Desk desk;
    private final ArrayDeque<Track> ended = new ArrayDeque<>();
    private final List<Track> doubtful = new ArrayList<>();
    private long epoch = -1;
    /** The earliest tick restored since the last frame. */
    private long restored = NEVER;
    /** The earliest tick restored since the world was last level with what has been heard. */
    private long floor = NEVER;
    /** The ticks before this have been heard. */
    private long heard;

    private long tick;
    private long firstNew;
    private int tolerance;

    Rollbacks(Desk desk) {
        this.desk = desk;
    }

    /** Returns whether the world has been restored since the last call. Call it before each tick and each frame. */
    boolean notice(World world) {
        if (world.epoch() == epoch) return false;
        boolean first = epoch < 0;
        epoch = world.epoch();
        if (first) return false;
        restored = Math.min(restored, world.tick());
        for (int i = 0; i < desk.tracks.size(); i++) doubt(desk.tracks.get(i), world.tick());
        for (Track track : ended) doubt(track, world.tick());
        return true;
    }

    /** Notes the components that a tick has just started again. The next frame might be too late to see them. */
    void afterTick(World world) {
        for (int i = 0; i < doubtful.size(); i++) {
            Track track = doubtful.get(i);
            if (track.called || track.cue != world.tick() - 1) continue;
            Query<SoundView> sounds = world.query(SoundView.class);
            if (!sounds.contains(track.key)) continue;
            SoundView sound = sounds.get(track.key);
            track.recurred = sound.clockCue() == track.cue && track.asset.equals(sound.data());
        }
    }

    void beginFrame(long now, int ticksPerSecond) {
        tolerance = Math.round(TOLERANCE_SECONDS * ticksPerSecond);
        firstNew = Math.min(tick, restored);
        tick = now;
        if (restored != NEVER && Math.abs(now - heard) > (long) LONGEST_SECONDS * ticksPerSecond) {
            startAfresh();
        } else if (restored != NEVER) {
            floor = Math.min(floor, restored);
        }
        restored = NEVER;
        heard = Math.max(heard, now);
        if (now == heard) floor = NEVER;
        while (!ended.isEmpty() && ended.getFirst().cue < heard - (long) MEMORY_SECONDS * ticksPerSecond) {
            forgetOldest();
        }
    }

    private void startAfresh() {
        for (Track track : desk.tracks) {
            if (!track.simulated) continue;
            track.release(desk.clock, 0);
            track.doubtful = false;
            // It belongs to another history, in which no later tick can claim it.
            track.cue = Long.MIN_VALUE;
            desk.byKey.remove(track.key, track);
        }
        while (!ended.isEmpty()) forgetOldest();
        doubtful.clear();
        heard = tick;
        firstNew = restored;
    }

    /** An ended track that has been claimed has its handle again, which must go with it. */
    private void forgetOldest() {
        Track track = ended.removeFirst();
        desk.byKey.remove(track.key, track);
    }

    private void doubt(Track track, long from) {
        if (!track.simulated || track.cue < from) return;
        track.recurred = false;
        if (track.doubtful) return;
        track.doubtful = true;
        doubtful.add(track);
    }

    /** Returns the doubtful track that is most like a new start, if any is like it. */
    @Nullable
    Track match(Asset<SoundData> asset, boolean called, long key, long cue, @Nullable Vector3fc position) {
        Track best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < doubtful.size(); i++) {
            Track track = doubtful.get(i);
            if (!track.doubtful
                    || track.called != called
                    || Math.abs(track.cue - cue) > tolerance
                    || !track.asset.equals(asset)) {
                continue;
            }
            if (track.key == key && track.cue == cue) return track;
            if (track.recurred) continue;
            float metres = position == null ? 0 : Math.min(position.distance(track.emitter.motion.position), 1e6f);
            double difference = (double) Math.abs(track.cue - cue) + metres;
            if (best == null || difference < least) {
                best = track;
                least = difference;
            }
        }
        return best;
    }

    /** Returns whether frames are showing ticks that have been heard before. */
    boolean replaying() {
        return tick < heard;
    }

    /** Returns whether a sound with this cue and no track was cut short in ticks that are being replayed. */
    boolean revived(long cue) {
        return replaying() && cue < floor;
    }

    /** Returns whether a tick has run for the first time, or afresh, since the last frame. */
    boolean isNew(long cue) {
        return cue >= firstNew;
    }

    void remember(Track track) {
        if (track.simulated && track.cue != Long.MIN_VALUE) ended.addLast(track);
    }

    void endFrame() {
        int kept = 0;
        for (int i = 0; i < doubtful.size(); i++) {
            Track track = doubtful.get(i);
            if (track.recurred && !replaying()) {
                track.doubtful = false;
            } else if (track.doubtful && !track.recurred && tick > track.cue + tolerance) {
                track.doubtful = false;
                track.cue = Long.MIN_VALUE;
                track.release(desk.clock, 0);
            }
            if (track.doubtful) doubtful.set(kept++, track);
        }
        while (doubtful.size() > kept) doubtful.remove(doubtful.size() - 1);
    }
}
