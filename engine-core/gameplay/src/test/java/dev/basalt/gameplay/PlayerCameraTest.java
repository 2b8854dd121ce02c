package dev.basalt.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.FrameTime;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.math.Rng;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PlayerCameraTest extends Playing {
    @Test
    void aFirstPersonCameraIsAtTheEyeAndAThirdPersonOneBehindIt() {
        spawn(PlayerController.thirdPerson(0).looking(Maths.HALF_PI, -Maths.PI / 6));
        long first = world.spawn(PlayerCamera.firstPerson(0)), third = world.spawn(PlayerCamera.thirdPerson(0, 4));
        idle(1);
        assertThat(position(first).distance(0, 1.61f, 0)).isLessThan(0.002f);
        assertThat(position(third).distance(2 * (float) Math.sqrt(3), 3.61f, 0)).isLessThan(0.002f);
    }

    @Test
    void aWallBringsItInAtOnceAndItEasesBack() {
        spawn(PlayerController.thirdPerson(0));
        long camera = world.spawn(PlayerCamera.thirdPerson(0, 4));
        long wall = world.spawn(Transform.at(0, 2, 2.5f), Collider.box(10, 4, 1));
        idle(1);
        assertThat(position(camera).z).isCloseTo(2 - 0.2f, within(0.01f));
        world.despawn(wall);
        idle(2);
        assertThat(position(camera).z).isBetween(1.85f, 2.5f);
        idle(120);
        assertThat(position(camera).z).isCloseTo(4, within(0.01f));
    }

    @Test
    void triggersAndOtherLayersAreNoWalls() {
        spawn(PlayerController.thirdPerson(0).walls(1));
        long camera = world.spawn(PlayerCamera.thirdPerson(0, 4));
        world.spawn(Transform.at(0, 2, 2), Collider.box(4, 4, 1).trigger(true));
        world.spawn(Transform.at(0, 2, 3), Collider.box(4, 4, 1).layers(2));
        idle(1);
        assertThat(position(camera).z).isCloseTo(4, within(0.01f));
    }

    @Test
    void itStaysInsideASmallRoomAndOnTheLineOfTheAim() {
        for (int side = -1; side <= 1; side += 2) {
            world.spawn(Transform.at(1.55f * side, 2, 0), Collider.box(0.1f, 6, 6));
            world.spawn(Transform.at(0, 2, 1.55f * side), Collider.box(6, 6, 0.1f));
        }
        world.spawn(Transform.at(0, 2.25f, 0), Collider.box(6, 0.1f, 6));
        long player = spawn(PlayerController.thirdPerson(0).eye(0.8f, 0.7f));
        long camera = world.spawn(PlayerCamera.thirdPerson(0, 5));
        Rng rng = new Rng(4);
        for (int move = 0; move < 40; move++) {
            float x = rng.range(-1f, 1f), y = rng.range(-1f, 1f);
            float turn = rng.range(-0.2f, 0.2f), tilt = rng.range(-0.06f, 0.06f);
            for (int tick = 0; tick < 20; tick++) {
                play(
                        1,
                        pad -> pad.axis(PlayerActions.MOVE_X, x)
                                .axis(PlayerActions.MOVE_Y, y)
                                .axis(PlayerActions.LOOK_X, turn)
                                .axis(PlayerActions.LOOK_Y, tilt)
                                .hold(PlayerActions.JUMP, world.tick() % 70 == 0));
                Vector3f at = position(camera);
                assertThat(Math.max(Math.abs(at.x), Math.abs(at.z))).isLessThan(1.5f - 0.19f);
                assertThat(at.y).isBetween(0.19f, 2.2f - 0.19f);
                Ray aim = controller(player).getAim(position(player), new Ray());
                Vector3f target = aim.at(10, new Vector3f()), pixel = new Vector3f();
                ActiveCamera view = world.resource(ActiveCamera.class);
                view.worldToScreen(target, pixel);
                assertThat(Maths.length(pixel.x - view.width() / 2f, pixel.y - view.height() / 2f))
                        .isLessThan(0.1f);
            }
        }
    }

    @Test
    void itTurnsTheShortWayBetweenTicks() {
        spawn(PlayerController.firstPerson(0).looking(3.1f, 0));
        world.spawn(PlayerCamera.firstPerson(0));
        play(1, pad -> pad.axis(PlayerActions.LOOK_X, -0.1f));
        app.advance(1_000_000_000L / 120);
        assertThat(world.resource(FrameTime.class).alpha()).isBetween(0.4f, 0.6f);
        assertThat(world.resource(ActiveCamera.class).forward().z()).isGreaterThan(0.99f);
    }

    @Test
    void itStaysPutWithoutItsPlayerAndFindsTheNext() {
        long player = spawn(PlayerController.thirdPerson(2));
        long camera = world.spawn(PlayerCamera.firstPerson(2));
        idle(1);
        world.despawn(player);
        idle(2);
        assertThat(position(camera).distance(0, 1.61f, 0)).isLessThan(0.002f);
        world.spawn(Transform.at(9, 0.91f, 0), Collider.capsule(0.4f, 1.8f), PlayerController.firstPerson(2));
        idle(1);
        assertThat(position(camera).x).isCloseTo(9, within(1e-3f));
    }
}
