package dev.basalt.benchmarks.audio;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Time;
import dev.basalt.asset.AssetManager;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Listener;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Reverb;
import dev.basalt.audio.ReverbZone;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.With;
import dev.basalt.ecs.World;
import dev.basalt.math.Rng;
import dev.basalt.mixer.internal.MixerPlugin;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A tick and a frame of a game whose looping sounds circle the listener, all in earshot, among walls and in a reverb
 * zone. They pass near and far, so voices keep changing hands.
 */
@State(Scope.Thread)
public class MovingSources {
    private static final int WALLS = 32;

    /** How much of the mixer runs. */
    public enum Extent {
        /** None of it, as in a headless game. */
        SILENT,
        /** All that Basalt does, up to and with its calls to OpenAL. */
        UPDATE,
        /** OpenAL's own mixing too, and the writing of a file. */
        MIX
    }

    @Param("100")
    int sources;

    @Param("UPDATE")
    Extent extent = Extent.UPDATE;

    @SuppressWarnings("NullAway.Init")
    private App app;

    private @Nullable Path file;

    static final class Circle {
        @Each
        @With(Sound.class)
        void move(TransformMut place, Time time) {
            // Circles about (10, 0, 0), at half a radian in a second.
            float step = time.dt() / 2, x = place.positionX() - step * place.positionZ();
            place.position(x, place.positionY(), place.positionZ() + step * (x - 10));
        }
    }

    @Setup
    public void setUp() throws IOException {
        LaunchOptions options = LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1);
        if (extent == Extent.MIX) {
            file = Files.createTempFile("mix", ".wav");
            options = options.audioOut(file);
        }
        app = App.start(this::populate, options);
    }

    private void populate(App game) {
        World world = game.world();
        if (extent == Extent.UPDATE) {
            MixerPlugin plugin = MixerPlugin.steeringOnly();
            game.add(plugin);
            world.setResource(plugin.mixer());
        }
        Rng rng = world.resource(Rng.class);
        float[] noise = new float[44_100];
        for (int i = 0; i < noise.length; i++) noise[i] = rng.range(-0.1f, 0.1f);
        Sound loop = Sound.loop(
                world.resource(AssetManager.class).add("noise", SoundData.of(SoundData.Format.of(44_100, 1), noise)));
        world.spawn(new Listener(), ReverbZone.sphere(20, Reverb.HALL));
        for (int i = 0; i < WALLS; i++) {
            world.spawn(Transform.at(rng.range(-40f, 40f), 0, rng.range(-40f, 40f)), Collider.box(6, 6, 0.5f));
        }
        for (int i = 0; i < sources; i++) {
            world.spawn(Transform.at(rng.range(-40f, 40f), 1, rng.range(-40f, 40f)), loop);
        }
        game.add(Stage.UPDATE, new Circle());
    }

    @Benchmark
    public void basalt() {
        app.tick();
        app.frame();
    }

    @TearDown
    public void check() throws IOException {
        Mixer mixer = app.world().resource(Mixer.class);
        int audible = mixer.count(Mixer.State.AUDIBLE), playing = audible + mixer.count(Mixer.State.VIRTUAL);
        app.close();
        if (file != null) Files.delete(file);
        if (extent != Extent.SILENT && (audible != new AudioSettings().voices() || playing != sources)) {
            throw new IllegalStateException(playing + " sounds were playing, " + audible + " of them with voices");
        }
    }
}
