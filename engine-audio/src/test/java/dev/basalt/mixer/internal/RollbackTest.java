package dev.basalt.mixer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Bus;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.SoundMut;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.math.Rng;
import dev.basalt.transform.Transform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case runs with the ticks caught up at once, as networking does it, and with a frame after each. */
class RollbackTest {
    @AutoClose
    private final Studio studio = new Studio();

    private final World world = studio.world;
    private final Asset<SoundData> blip = studio.tone(1000, 0.05);
    private boolean corrected;

    /** Runs 6 ticks, then 18 that are rolled back and run again, and then 36 more. */
    private void rollBack(boolean framesBetween) {
        studio.run(0.1);
        Snapshot snapshot = world.snapshot();
        studio.run(0.3);
        corrected = true;
        for (int round = 0; round < 2; round++) {
            world.restore(snapshot);
            while (world.tick() < 24) {
                studio.app.tick();
                if (framesBetween) studio.app.frame();
            }
            if (!framesBetween) studio.app.frame();
        }
        studio.run(0.6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCallIsHeardOnce(boolean framesBetween) {
        studio.at(8, () -> studio.audio.play(blip));
        studio.at(16, () -> studio.audio.play(blip));
        studio.at(30, () -> studio.audio.play(blip));
        rollBack(framesBetween);
        assertThat(studio.left().onsets()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCallThatMovesALittleIsTheSameSound(boolean framesBetween) {
        studio.at(10, () -> {
            if (!corrected) studio.audio.play(blip, new Vector3f(0, 0, -1));
        });
        studio.at(13, () -> {
            if (corrected) studio.audio.play(blip, new Vector3f(0.1f, 0, -1));
        });
        rollBack(framesBetween);
        assertThat(studio.left().onsets()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMispredictedSoundStopsAndAMissedOnePlays(boolean framesBetween) {
        Sound wrong = Sound.loop(studio.tone(400)), right = Sound.loop(studio.tone(600));
        Sound wrongEntity = Sound.loop(studio.tone(800));
        studio.at(20, () -> {
            studio.audio.play(corrected ? right : wrong);
            if (!corrected) world.spawn(wrongEntity);
        });
        rollBack(framesBetween);

        Recording end = studio.left().during(0.8, 1);
        if (framesBetween) end = studio.left().during(1.4, 1.6);
        assertThat(end.amplitude(400) + end.amplitude(800)).isLessThan(1e-4);
        assertThat(end.amplitude(600)).isCloseTo(Studio.LEVEL, within(0.002));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEntityThatIsSpawnedAgainUnderAnotherIdPlaysOn(boolean framesBetween) {
        Sound sound = Sound.of(studio.timeline(true));
        studio.at(12, () -> {
            if (corrected) world.spawn(new Transform());
            world.spawn(sound);
        });
        rollBack(framesBetween);

        float[] mix = studio.left().samples;
        for (int i = 12_000; i < mix.length; i += 50) {
            assertThat(10.0 * mix[i]).isCloseTo(i / 48_000.0 - 0.201, within(0.001));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSourceThatIsRestartedOrShortLivedIsHeardOnce(boolean framesBetween) {
        long source = world.spawn(Sound.of(blip));
        Sound loop = Sound.loop(blip);
        studio.at(10, () -> world.query(SoundMut.class).get(source).seek(0));
        studio.at(17, () -> world.spawn(new Name("brief"), loop));
        studio.at(20, () -> world.despawn(world.named("brief")));
        rollBack(framesBetween);
        assertThat(studio.left().onsets()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLoopWhoseEndWasMispredictedComesBack(boolean framesBetween) {
        long source = world.spawn(Sound.loop(studio.timeline(false)));
        studio.at(12, () -> {
            if (!corrected) world.despawn(source);
        });
        rollBack(framesBetween);

        float[] mix = studio.left().samples;
        // It rejoins at its tick time after the first rollback, and plays on through the frames of the second.
        assertThat(10.0 * mix[mix.length - 1]).isCloseTo(framesBetween ? 1.3 : 1, within(0.04));
    }

    @Test
    void ticksThatNoFrameSawAreHeardOnlyAsTheyRanLast() {
        Snapshot snapshot = world.snapshot();
        studio.at(1, () -> studio.audio.play(blip));
        for (int round = 0; round < 3; round++) {
            world.restore(snapshot);
            for (int i = 0; i < 3; i++) studio.app.tick();
        }
        studio.run(0.2);
        assertThat(studio.left().peak()).isCloseTo(Studio.LEVEL, within(0.001));
    }

    @Test
    void aLongRewindIsHeardAgainFromThere() {
        long music = world.spawn(Sound.music(studio.timeline(true)).volume(0.01f));
        studio.at(60, () -> studio.audio.play(blip));
        studio.run(0.5);
        Snapshot snapshot = world.snapshot();
        studio.run(3);
        world.restore(snapshot);
        studio.run(1);

        assertThat(studio.mixer.seconds(music)).isCloseTo(1.5, within(0.02));
        assertThat(studio.left().onsets()).hasSize(2);
    }

    @Test
    void aLoadedGameResumesItsMusicOnItsBus(@TempDir Path folder) {
        Game game = app -> {
            var music = app.world().resource(AssetManager.class).add("music", Studio.mono(48_000, 5, t -> t / 10));
            app.world().setResource(new AudioSettings().volume(Bus.of("radio"), 0.5f));
            app.add(Stage.UPDATE, "start", ticking -> {
                if (ticking.tick() == 0) {
                    ticking.spawn(Sound.music(music).bus(Bus.of("radio/one")).falloff(Falloff.NONE));
                }
            });
        };
        String save = folder.resolve("a.save").toString();
        Path mix = folder.resolve("mix.wav");
        assertThat(Engine.execute(game, "--headless", "--ticks", "90", "--save", save))
                .isZero();
        assertThat(Engine.execute(game, "--headless", "--ticks", "30", "--load", save, "--audio-out", mix.toString()))
                .isZero();

        assertThat(20.0 * Recording.read(mix, 0).samples[12_000]).isCloseTo(1.75, within(0.02));
    }

    @Test
    void rollingBackInEveryFrameGivesTheMixOfAStraightRun() throws IOException {
        try (var straight = new Studio()) {
            for (Studio each : List.of(studio, straight)) {
                Asset<SoundData> tone = each.tone(300, 0.2);
                each.app.add(Stage.UPDATE, "noise", ticking -> makeNoise(each, tone));
            }
            straight.run(3);
            var random = new Random(5);
            List<Snapshot> history = new ArrayList<>();
            for (int tick = 0; tick < 180; tick++) {
                history.add(world.snapshot());
                world.restore(history.get(Math.max(0, tick - random.nextInt(12))));
                while (world.tick() <= tick) studio.app.tick();
                studio.app.frame();
            }
            assertThat(straight.left().rms()).isGreaterThan(0.02);
            assertThat(Arrays.mismatch(studio.left().samples, straight.left().samples))
                    .isEqualTo(-1);
        }
    }

    /** Starts, changes and ends sounds of every kind, as a function of the world's state. */
    private static void makeNoise(Studio studio, Asset<SoundData> tone) {
        World world = studio.world;
        Rng rng = world.resource(Rng.class);
        Sound sound = Sound.of(tone).volume(0.3f).pitch(rng.range(0.5f, 3f));
        long[] sources = world.query(SoundMut.class).entities();
        long some = sources.length == 0 ? Entities.NONE : sources[rng.range(0, sources.length)];
        switch (rng.range(0, some == Entities.NONE ? 3 : 8)) {
            case 0 -> studio.audio.play(sound, new Vector3f(rng.range(-2f, 2f), 0, -1));
            case 1 -> studio.audio.volume(studio.audio.play(sound), 0.1f);
            case 2 -> world.spawn(Transform.at(rng.range(-2f, 2f), 0, -1), sound.looping(rng.chance(0.5f)));
            case 3 -> world.despawn(some);
            case 4 -> world.query(SoundMut.class).get(some).seek(0.05);
            case 5 -> world.query(SoundMut.class).get(some).pitch(sound.pitch());
            default -> {}
        }
    }

    @Test
    void aLongRunOfTicksDoesNotPlayAllItsSoundsAtOnce() {
        studio.app.add(Stage.UPDATE, "blips", ticking -> {
            if (ticking.tick() < 500) studio.audio.play(blip);
        });
        for (int i = 0; i < 600; i++) studio.app.tick();
        studio.run(0.2);
        assertThat(studio.left().peak()).isZero();
    }
}
