package dev.basalt.mixer.internal;

import dev.basalt.app.App;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Bus;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Sound;
import dev.basalt.audio.internal.shared.AudioBackend;
import dev.basalt.ecs.Stage;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Plays a game's sounds through OpenAL Soft, on the default device or into a file. */
public final class MixerPlugin implements AudioBackend {
    private final Desk desk = new Desk();
    private final BiFunction<App, Desk, Driver> drivers;
    private @Nullable Driver driver;
    private @Nullable MixSounds mix;

    public MixerPlugin() {
        this((app, desk) -> app.options()
                .audioOut()
                .<Driver>map(file -> new FileDriver(new Playback(desk, Output::openLoopback), file))
                .orElseGet(() -> new DeviceDriver(new Playback(desk, Output::openDefault))));
    }

    MixerPlugin(BiFunction<App, Desk, Driver> drivers) {
        this.drivers = drivers;
    }

    /** Returns one that steers OpenAL as usual but mixes one sample in a frame, so that a benchmark sees our share. */
    public static MixerPlugin steeringOnly() {
        return new MixerPlugin((app, desk) -> new FileDriver(new Playback(desk, Output::openLoopback), null));
    }

    @Override
    public void start(App app) {
        driver = drivers.apply(app, desk);
        mix = new MixSounds(app.world(), desk, driver);
        app.add(Stage.AUDIO, mix);
    }

    @Override
    public void beforeTick(App app) {
        Objects.requireNonNull(mix).noticeRestores(app.world());
    }

    @Override
    public void afterTick(App app) {
        Objects.requireNonNull(mix).afterTick(app.world());
    }

    @Override
    public void stop(App app) {
        Objects.requireNonNull(driver).close();
    }

    @Override
    public Optional<String> probe() {
        try (Output output = Output.openDefault(AudioSettings.Hrtf.AUTO)) {
            if (output == null) return Optional.empty();
            return Optional.of(output.name + ", " + output.rate() + " Hz" + (output.hrtf() ? ", with HRTF" : ""));
        }
    }

    @Override
    public Mixer mixer() {
        return desk;
    }

    @Override
    public void play(long voice, long tick, Sound sound, @Nullable Vector3fc position) {
        Supplier<Vector3fc> place =
                position == null ? null : Objects.requireNonNull(mix).anchor(position);
        queue(tick, true, voice, tracks -> tracks.play(voice, tick, sound, place == null ? null : place.get()));
    }

    @Override
    public void stopVoice(long voice, long tick) {
        queue(tick, false, voice, tracks -> tracks.stop(voice));
    }

    @Override
    public void volume(long voice, long tick, float volume) {
        queue(tick, false, voice, tracks -> tracks.change(voice, track -> track.volume = volume));
    }

    @Override
    public void pitch(long voice, long tick, float pitch) {
        queue(tick, false, voice, tracks -> tracks.change(voice, track -> track.pitch = pitch));
    }

    @Override
    public void fade(Bus bus, float level, float seconds) {
        queue(NO_TICK, false, bus.id(), tracks -> tracks.buses.fade(bus, level, seconds));
    }

    @Override
    public void duck(Bus lowered, Bus by, float level, float attack, float release) {
        queue(NO_TICK, false, lowered.id(), tracks -> tracks.buses.duck(lowered, by, level, attack, release));
    }

    private void queue(long tick, boolean starts, long voice, Consumer<Tracks> action) {
        Objects.requireNonNull(mix).calls.add(new Calls.Call(tick, starts, voice, action));
    }
}
