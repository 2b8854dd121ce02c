package dev.basalt.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.camera.OrbitControls;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.timing.CameraTrack;
import dev.basalt.timing.Tween;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OriginTest {
    private final App app = App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
    private final World world = app.world();
    private final Origin origin = world.resource(Origin.class);

    @AfterEach
    void stop() {
        app.close();
    }

    private double absoluteX(long entity) {
        return origin.x() + world.get(entity, WorldTransform.class).position().x();
    }

    private void step() {
        app.tick();
        app.frame();
    }

    @Test
    void aMillimetreStepStillCountsAHundredKilometresOut() {
        long walker = world.spawn(Transform.at(100_000, 0, 0), new OriginAnchor(128));
        step();
        for (int i = 0; i < 100; i++) {
            world.query(TransformMut.class).get(walker).translate(0.001f, 0, 0);
            step();
        }
        assertThat(absoluteX(walker)).isCloseTo(100_000.1, within(2e-4));
    }

    @Test
    void everythingStaysInItsPlaceAndNoFrameShowsTheMove() {
        long runner = world.spawn(Transform.at(1020, 0, 0), new OriginAnchor());
        long child = world.spawn(Transform.at(1, 0, 0), new Parent(runner));
        long sleeper = world.spawn(Transform.at(5, 0, 0), new Disabled());
        long marker = world.spawn(Transform.at(7, 0, 0), new Local());
        long camera = world.spawn(OrbitControls.around(9, 0, 0, 4).angles(0, 0));
        step();
        Snapshot before = world.snapshot();
        app.add(
                Stage.UPDATE,
                "run",
                now -> now.query(TransformMut.class).get(runner).translate(8, 0, 0));
        step();
        assertThat(origin.x()).isEqualTo(1024);
        assertThat(List.of(absoluteX(child), absoluteX(sleeper), absoluteX(marker), absoluteX(camera)))
                .containsExactly(1029.0, 5.0, 7.0, 9.0);
        assertThat(world.get(child, Transform.class).position().x()).isOne();
        assertThat(world.query(WorldTransformView.class).get(child).interpolatedPositionX(0.5f))
                .isEqualTo(1);

        long hash = world.hash();
        world.restore(before);
        app.frame();
        assertThat(origin.x()).isZero();
        assertThat(List.of(absoluteX(child), absoluteX(marker), absoluteX(camera)))
                .containsExactly(1021.0, 7.0, 9.0);
        step();
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void tweensAndCameraTracksKeepTheirCourse() {
        long root = world.spawn(new Transform(), Tween.moveTo(8, 0, 0));
        long child = world.spawn(new Parent(root), Tween.moveTo(2, 0, 0));
        long camera = world.spawn(CameraTrack.from(0, 0, 5).glideTo(6, 0, 5, 1));
        for (int tick = 0; tick < 60; tick++) {
            if (tick == 20) world.moveOrigin(512, 0, 0);
            step();
        }
        assertThat(List.of(absoluteX(root), absoluteX(child), absoluteX(camera)))
                .containsExactly(8.0, 10.0, 6.0);
    }
}
