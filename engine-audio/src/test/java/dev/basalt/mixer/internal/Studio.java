package dev.basalt.mixer.internal;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.audio.Audio;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Listener;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.SoundData;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** A headless game whose mix is recorded. The listener is at the origin, and faces -Z. */
final class Studio implements AutoCloseable {
    static final float LEVEL = 0.25f;
    /** How far the limiter looks ahead, in seconds. */
    static final double LATENCY = 0.001;

    final App app;
    final World world;
    final Audio audio;
    final Mixer mixer;
    final AssetManager assets;
    final long listener;

    private final Path file;
    private boolean closed;

    Studio() {
        try {
            file = Files.createTempFile("mix", ".wav");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        app = App.start(
                game -> {},
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS)
                        .threads(1)
                        .validate(true)
                        .audioOut(file));
        world = app.world();
        audio = world.resource(Audio.class);
        mixer = world.resource(Mixer.class);
        assets = world.resource(AssetManager.class);
        listener = world.spawn(new Listener());
    }

    static float[] samples(int rate, double seconds, DoubleUnaryOperator wave) {
        float[] samples = new float[(int) Math.round(rate * seconds)];
        for (int i = 0; i < samples.length; i++) samples[i] = (float) wave.applyAsDouble((double) i / rate);
        return samples;
    }

    static SoundData mono(int rate, double seconds, DoubleUnaryOperator wave) {
        return SoundData.of(SoundData.Format.of(rate, 1), samples(rate, seconds, wave));
    }

    static DoubleUnaryOperator sine(double hertz) {
        return t -> LEVEL * Math.sin(2 * Math.PI * hertz * t);
    }

    /** Returns the same samples as a sound that must be streamed. */
    static SoundData streamed(SoundData sound) {
        return SoundData.streamed(sound.format(), sound.frames(), sound::open);
    }

    Asset<SoundData> tone(double hertz) {
        return tone(hertz, 1);
    }

    Asset<SoundData> tone(double hertz, double seconds) {
        return assets.add("tone/" + hertz + "/" + seconds, mono(Recording.RATE, seconds, sine(hertz)));
    }

    /** Returns a slow rise, each of whose samples is a tenth of its own time, so that the mix tells where it is. */
    Asset<SoundData> timeline(boolean streamed) {
        SoundData sound = mono(Recording.RATE, 5, t -> t / 10);
        return assets.add("timeline", streamed ? streamed(sound) : sound);
    }

    void settings(UnaryOperator<AudioSettings> change) {
        world.setResource(change.apply(world.resource(AudioSettings.class)));
    }

    /** Runs an action in one tick, each time that the tick runs. */
    void at(long tick, Runnable action) {
        app.add(Stage.UPDATE, "at " + tick + " " + System.identityHashCode(action), ticking -> {
            if (ticking.tick() == tick) action.run();
        });
    }

    void run(double seconds) {
        for (long i = Math.round(seconds * 60); i > 0; i--) {
            app.tick();
            app.frame();
        }
    }

    Recording left() {
        end();
        return Recording.read(file, 0);
    }

    Recording right() {
        end();
        return Recording.read(file, 1);
    }

    private void end() {
        if (!closed) app.close();
        closed = true;
    }

    @Override
    public void close() throws IOException {
        end();
        Files.delete(file);
    }
}
