package dev.basalt.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Pace;
import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.input.Bindings;
import dev.basalt.input.Devices;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.Input;
import dev.basalt.input.InputSink;
import dev.basalt.input.Key;
import dev.basalt.input.MouseAxis;
import dev.basalt.input.MouseButton;
import dev.basalt.math.Ray;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.window.Window;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cameras and their controls in a real app. */
class CamerasTest {
    private final App app = App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
    private final World world = app.world();
    private final ActiveCamera view = world.resource(ActiveCamera.class);
    private final Window window = world.resource(Window.class);
    private final InputSink sink = world.resource(Devices.class).sink();

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aGameWithNoCameraSeesTheOriginInTheMiddle() {
        frames(1);
        Vector3f screen = new Vector3f();
        assertThat(view.worldToScreen(new Vector3f(), screen)).isTrue();
        assertNear(screen.setComponent(2, 0), 640, 360, 0);
        assertThat(view.entity()).isEqualTo(Entities.NONE);
    }

    @Test
    void priorityThenLocalThenAgeChoosesTheCamera() {
        long first = world.spawn(new Camera());
        world.spawn(new Camera());
        assertThat(chosen()).isEqualTo(first);
        long local = world.spawn(new Camera(), new Local());
        assertThat(chosen()).isEqualTo(local);
        long urgent = world.spawn(new Camera().priority(1));
        assertThat(chosen()).isEqualTo(urgent);
        world.setEnabled(urgent, false);
        assertThat(chosen()).isEqualTo(local);
    }

    @Test
    void aSimulatedCameraMovesBetweenTicks() {
        long camera = world.spawn(new Camera(), Transform.at(0, 0, 0));
        app.add(
                Stage.UPDATE,
                "dolly",
                w -> w.query(TransformMut.class).get(camera).positionX(w.tick()));
        frames(3);
        app.advance(8_333_333);
        assertThat(view.position().x()).isCloseTo(world.tick() - 1.5f, within(1e-3f));
    }

    @Test
    void flyingFollowsTheViewAtASteadySpeedEvenWhilePaused() {
        world.spawn(new FlyControls(6), Transform.at(0, 0, 0));
        app.world().resource(Pace.class).paused(true);
        frames(3);
        long hash = world.hash();
        sink.key(Key.W, true);
        frames(60);
        assertNear(view.position(), 0, 0, -6);
        sink.key(Key.D, true);
        frames(60);
        assertThat(view.position().distance(0, 0, -6)).isCloseTo(6, within(1e-3f));
        assertThat(view.position().x()).isPositive();
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void theMouseLooksOnlyWhileTheCursorIsCaptured() {
        world.spawn(new FlyControls());
        world.resource(Bindings.class).rebind(0, CameraActions.LOOK_X, MouseAxis.X.times((float) Math.PI / 200));
        frames(3);
        drag(100, 0);
        assertNear(view.forward(), 0, 0, -1);

        sink.mouseButton(MouseButton.RIGHT, true);
        drag(100, 0);
        assertThat(window.cursorCaptured()).isTrue();
        assertNear(view.forward(), 1, 0, 0);
        drag(0, -100_000);
        assertThat(view.forward().y()).isGreaterThan(0.999f);
        assertThat(view.right().z()).as("it does not tip over").isCloseTo(1, within(1e-3f));

        sink.focusLost();
        frames(1);
        assertThat(window.cursorCaptured()).isFalse();
    }

    @Test
    void aLockedCursorIsFreedByEscapeOrByLosingTheCamera() {
        long camera = world.spawn(new FlyControls());
        frames(3);
        assertThat(capturedAfter(Key.TAB)).isTrue();
        assertThat(capturedAfter(Key.ESCAPE)).isFalse();
        assertThat(capturedAfter(Key.TAB)).isTrue();
        world.despawn(camera);
        assertThat(capturedAfter(Key.SPACE)).isFalse();
    }

    @Test
    void orbitingKeepsTheTargetInTheMiddle() {
        world.spawn(OrbitControls.around(1, 2, 3, 8).angles(0, 0).limits(2, 20));
        frames(1);
        assertNear(view.position(), 1, 2, 11);
        frames(2);

        sink.mouseButton(MouseButton.LEFT, true);
        drag(100, 50);
        assertThat(view.position().x()).as("dragging right shows the left side").isLessThan(1);
        assertThat(view.position().y()).as("dragging down shows the top").isGreaterThan(2);
        sink.wheel(0, 5);
        frames(1);
        assertNear(view.forward().mul(4, new Vector3f()).add(view.position()), 1, 2, 3);

        sink.gamepadConnected(0, "pad");
        sink.gamepadAxis(0, GamepadAxis.RIGHT_TRIGGER, 1);
        frames(120);
        assertThat(view.position().distance(1, 2, 3)).isCloseTo(2, within(1e-3f));
    }

    @Test
    void panningCarriesTheSceneWithTheCursorAndOrthographicZoomShrinksTheView() {
        world.spawn(Camera.orthographic(10), OrbitControls.around(0, 0, 0, 8));
        frames(3);
        sink.wheel(0, 5);
        sink.mouseButton(MouseButton.MIDDLE, true);
        drag(100, 50);
        assertThat(view.camera().height()).isCloseTo(5, within(1e-3f));
        Vector3f screen = new Vector3f();
        view.worldToScreen(new Vector3f(), screen);
        assertThat(screen.distance(740, 410, screen.z)).isLessThan(2);
    }

    @Test
    void anOrbitFollowsAnEntityAndOutlivesIt() {
        long hero = world.spawn(Transform.at(5, 0, 0));
        world.spawn(OrbitControls.following(hero, 4).angles(0, 0));
        frames(2);
        assertNear(view.position(), 5, 0, 4);
        world.setEnabled(hero, false);
        world.insert(hero, Transform.at(7, 0, 0));
        frames(2);
        assertNear(view.position(), 5, 0, 4);
        world.setEnabled(hero, true);
        frames(2);
        assertNear(view.position(), 7, 0, 4);
        world.despawn(hero);
        frames(600);
        assertNear(view.position(), 7, 0, 4);
    }

    @Test
    void aFramedShotLooksTheSameFixedOrOrbiting() {
        Framing.Shot shot = Framing.sphere(1, 2, 3, 4).angles(2, -0.5f).fit(new Camera(), 2);
        Vector3fc position = shot.transform().position();
        for (Bundle camera : List.of(shot.fixed(), shot.orbit())) {
            long entity = world.spawn(camera);
            assertThat(chosen()).isEqualTo(entity);
            assertNear(view.position(), position.x(), position.y(), position.z());
        }
    }

    @Test
    void theFirstFrameIsRightBeforeAnyTick() {
        world.spawn(new Camera(), Transform.at(1, 2, 3));
        app.frame();
        assertNear(view.position(), 1, 2, 3);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 1.5f, 2})
    void aClickLandsWhereItPointsAtAnyDisplayScale(float scale) {
        world.spawn(Camera.perspective((float) Math.PI / 2), Transform.at(0, 0, 10));
        window.sink().framebuffer((int) (800 * scale), (int) (400 * scale), scale);
        sink.surface(800, 400, (int) (800 * scale), (int) (400 * scale));
        frames(1);

        sink.cursor(600, 100);
        sink.mouseButton(MouseButton.LEFT, true);
        sink.cursor(400, 200); // The hand has moved on before the tick.
        assertNear(pointedAt(), 10, 5, 0);
        assertNear(pointedAt(), 0, 0, 0);

        sink.cursor(9_000, 9_000);
        window.cursorCaptured(true);
        assertNear(pointedAt(), 0, 0, 0);
        window.cursorCaptured(false);
        sink.cursorLost();
        app.tick();
        assertThat(world.resource(Input.class).of(0).pointer(new Ray())).isFalse();
    }

    private Vector3f pointedAt() {
        app.tick();
        Ray ray = new Ray();
        assertThat(world.resource(Input.class).of(0).pointer(ray)).isTrue();
        return ray.at(ray.distanceToPlane(0, 0, 1, 0), new Vector3f());
    }

    private long chosen() {
        frames(1);
        return view.entity();
    }

    private boolean capturedAfter(Key key) {
        sink.key(key, true);
        sink.key(key, false);
        frames(3);
        return window.cursorCaptured();
    }

    private void drag(int right, int down) {
        sink.cursorLost();
        sink.cursor(0, 0);
        sink.cursor(right, down);
        frames(1);
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) app.advance(16_666_667);
    }

    private static void assertNear(Vector3fc actual, float x, float y, float z) {
        assertThat(new float[] {actual.x(), actual.y(), actual.z()})
                .containsExactly(new float[] {x, y, z}, within(2e-3f));
    }
}
