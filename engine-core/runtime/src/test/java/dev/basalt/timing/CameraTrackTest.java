package dev.basalt.timing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.transform.TransformView;
import dev.basalt.transform.WorldTransformView;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class CameraTrackTest extends TimingFixture {
    private static final CameraTrack TRACK = CameraTrack.from(0, 1, 10)
            .glideTo(4, 1, 10, 1)
            .glideTo(6, 5, 10, 2)
            .lookingAt(6, 5, 0)
            .fieldOfView(0.5f)
            .cutTo(-20, 5, 0)
            .hold(0.1f);

    @Test
    void passesThroughItsKeysWithoutAJoltOrAnOvershoot() {
        long camera = world.spawn(TRACK);
        List<Vector3fc> path = new ArrayList<>(List.of(position(camera)));
        for (int tick = 0; tick < 180; tick++) {
            app.tick();
            path.add(position(camera));
        }
        assertThat(List.of(path.get(0), path.get(60), path.get(180)))
                .containsExactly(new Vector3f(0, 1, 10), new Vector3f(4, 1, 10), new Vector3f(6, 5, 10));
        for (int i = 1; i < 180; i++) {
            Vector3f change = new Vector3f(path.get(i + 1))
                    .sub(path.get(i))
                    .sub(path.get(i))
                    .add(path.get(i - 1));
            assertThat(change.length() * 60 * 60).as("acceleration").isLessThan(25);
            assertThat(path.get(i).x()).isGreaterThan(path.get(i - 1).x());
            assertThat(path.get(i).y()).isBetween(1f, 5f);
        }
        assertThat(world.get(camera, Camera.class).fieldOfView()).isEqualTo(0.5f);
        Vector3f forward = world.query(TransformView.class).get(camera).getForward(new Vector3f());
        assertThat(forward.distance(0, 0, -1)).isLessThan(1e-6f);
    }

    @Test
    void noFrameShowsTheWayAcrossACut() {
        long camera = world.spawn(TRACK);
        ticks(180);
        assertThat(world.query(WorldTransformView.class).get(camera).snapped()).isFalse();
        ticks(1);
        assertThat(world.query(WorldTransformView.class).get(camera).getInterpolatedPosition(0.5f, new Vector3f()))
                .isEqualTo(new Vector3f(-20, 5, 0));
    }

    @Test
    void takesOverAndThenGivesTheViewBack() {
        long own = world.spawn(Camera.perspective().priority(5));
        long camera = world.spawn(TRACK);
        ticks(186);
        app.frame();
        assertThat(world.resource(ActiveCamera.class).entity()).isEqualTo(camera);
        ticks(1);
        app.frame();
        assertThat(world.resource(ActiveCamera.class).entity()).isEqualTo(own);
        assertThat(world.isAlive(camera)).isFalse();
    }
}
