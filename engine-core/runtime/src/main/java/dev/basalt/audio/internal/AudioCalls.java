package dev.basalt.audio.internal;

import dev.basalt.asset.Asset;
import dev.basalt.audio.Audio;
import dev.basalt.audio.Bus;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.internal.shared.AudioBackend;
import dev.basalt.ecs.World;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Checks a game's calls and makes its handles in the same way whether or not there is a back end to pass them to. */
final class AudioCalls implements Audio {
    /** No entity's id has this bit, so one look-up serves both. */
    private static final long HANDLE_BITS = 1L << 61;

    private final World world;
    private final @Nullable AudioBackend backend;
    private final AtomicLong callsOutsideTicks = new AtomicLong();
    private long tickBegun = AudioBackend.NO_TICK;
    private long epochBegun;

    AudioCalls(World world, @Nullable AudioBackend backend) {
        this.world = world;
        this.backend = backend;
    }

    void beginTick() {
        tickBegun = world.tick();
        epochBegun = world.epoch();
    }

    /** The world's count moves on as a tick ends, and only a restore brings it back. */
    private long runningTick() {
        return world.tick() == tickBegun && world.epoch() == epochBegun ? tickBegun : AudioBackend.NO_TICK;
    }

    @Override
    public long play(Sound sound) {
        return start(sound, null);
    }

    @Override
    public long play(Sound sound, Vector3fc position) {
        if (!position.isFinite()) {
            throw new IllegalArgumentException("A sound's position must be finite, but is " + position.x() + ", "
                    + position.y() + ", " + position.z());
        }
        return start(sound, new Vector3f(position));
    }

    private long start(Sound sound, @Nullable Vector3fc position) {
        Asset<SoundData> data = sound.data();
        if (data == null) throw new IllegalArgumentException("The Sound has no data to play. Make it with Sound.of.");
        long tick = runningTick();
        // A tick may keep the handle, so it comes from the call alone, and not from the order in which threads call.
        long hash = mix(0, tick == AudioBackend.NO_TICK ? -callsOutsideTicks.incrementAndGet() : tick);
        hash = mix(mix(mix(hash, data.id()), sound.bus().id()), pair(sound.volume(), sound.pitch()));
        if (position != null) hash = mix(mix(hash, pair(position.x(), position.y())), pair(position.z(), 1));
        long voice = hash | HANDLE_BITS;
        if (backend != null) backend.play(voice, tick, sound, position);
        return voice;
    }

    private static long mix(long hash, long value) {
        return HashCommon.murmurHash3(hash + 0x9e3779b97f4a7c15L) ^ HashCommon.mix(value);
    }

    private static long pair(float high, float low) {
        return (long) Float.floatToIntBits(high) << 32 | Integer.toUnsignedLong(Float.floatToIntBits(low));
    }

    @Override
    public void stop(long voice) {
        if (backend != null) backend.stopVoice(voice, runningTick());
    }

    @Override
    public void volume(long voice, float volume) {
        Require.notNegative("A sound's volume", volume);
        if (backend != null) backend.volume(voice, runningTick(), volume);
    }

    @Override
    public void pitch(long voice, float pitch) {
        Require.within("A sound's pitch", pitch, Sound.MIN_PITCH, Sound.MAX_PITCH);
        if (backend != null) backend.pitch(voice, runningTick(), pitch);
    }

    @Override
    public void fade(Bus bus, float level, float seconds) {
        Objects.requireNonNull(bus, "bus");
        Require.notNegative("A bus's level", level);
        Require.notNegative("A fade's length", seconds);
        if (backend != null) backend.fade(bus, level, seconds);
    }

    @Override
    public void duck(Bus lowered, Bus by, float level, float attack, float release) {
        if (lowered.equals(by)) throw new IllegalArgumentException("The bus " + by + " cannot duck itself");
        Require.within("A ducked level", level, 0, 1);
        Require.notNegative("A duck's attack", attack);
        Require.notNegative("A duck's release", release);
        if (backend != null) backend.duck(lowered, by, level, attack, release);
    }
}
