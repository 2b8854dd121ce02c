package dev.basalt.mixer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Asset;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.SoundMut;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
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
    void aLongRunOfTicksDoesNotPlayAllItsSoundsAtOnce() {
        studio.app.add(Stage.UPDATE, "blips", ticking -> {
            if (ticking.tick() < 500) studio.audio.play(blip);
        });
        for (int i = 0; i < 600; i++) studio.app.tick();
        studio.run(0.2);
        assertThat(studio.left().peak()).isZero();
    }
}
