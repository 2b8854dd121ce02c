package dev.basalt.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.internal.FrameLimiter;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaceTest {
    private static final long MILLISECOND = 1_000_000;

    private final App app =
            App.start(game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    private final World world = app.world();
    private final Pace pace = world.resource(Pace.class);
    private final FrameTime frameTime = world.resource(FrameTime.class);

    @AfterEach
    void close() {
        app.close();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 8, 25, 200})
    void aSecondHoldsSixtyTicksAtAnyFrameRate(long frameMillis) {
        for (long passed = 0; passed < 10_000; passed += frameMillis) app.advance(frameMillis * MILLISECOND);
        assertThat(world.tick()).isEqualTo(600);
        assertThat(world.resource(Time.class).seconds()).isEqualTo(10);
    }

    @Test
    void aLongSuspendCapsTheBacklogAndKeepsTheStep() {
        List<Float> steps = new ArrayList<>();
        app.add(
                Stage.UPDATE,
                "note",
                world -> steps.add(world.resource(Time.class).dt()));
        app.advance(TimeUnit.HOURS.toNanos(9));
        app.advance(MILLISECOND);
        assertThat(steps).hasSize(15).containsOnly(1f / 60);
    }

    @Test
    void aPauseStopsTicksAndHoldsThePictureWhileFramesGoOn() {
        app.advance(25 * MILLISECOND);
        pace.paused(true);
        for (int i = 0; i < 10; i++) app.advance(100 * MILLISECOND);
        assertThat(world.tick()).isEqualTo(1);
        assertThat(frameTime.alpha()).isEqualTo(0.5f);
        assertThat(frameTime.frame()).isEqualTo(10);
        assertThat(frameTime.seconds()).isCloseTo(1.025, within(1e-9));
        pace.paused(false);
        app.advance(10 * MILLISECOND);
        assertThat(world.tick()).isEqualTo(2);
    }

    @Test
    void timeScaleAndTickRateChangeHowManyTicksRun() {
        world.setResource(new Time(world, 100));
        pace.timeScale(0.25f);
        for (int i = 0; i < 10; i++) app.advance(100 * MILLISECOND);
        assertThat(world.tick()).isEqualTo(25);
        assertThat(world.resource(Time.class).dt()).isEqualTo(0.01f);
        assertThatThrownBy(() -> pace.timeScale(Float.NaN)).hasMessageContaining("time scale");
    }

    @Test
    void theFrameCapHoldsItsRateThoughSleepsOvershootAndDoesNotRaceAfterAStall() {
        long[] now = {0};
        FrameLimiter limiter = new FrameLimiter(() -> now[0], nanos -> now[0] += nanos + MILLISECOND);
        for (int frame = 0; frame < 100; frame++) {
            limiter.awaitFrame(50);
            now[0] += 3 * MILLISECOND;
        }
        assertThat(now[0]).isEqualTo(2004 * MILLISECOND);
        now[0] += 5000 * MILLISECOND;
        limiter.awaitFrame(50);
        assertThat(limiter.awaitFrame(50)).isEqualTo(21 * MILLISECOND);
        assertThat(limiter.awaitFrame(0)).isLessThan(2 * MILLISECOND);
    }
}
