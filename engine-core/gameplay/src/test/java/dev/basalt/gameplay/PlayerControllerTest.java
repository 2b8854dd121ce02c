package dev.basalt.gameplay;

import static dev.basalt.gameplay.PlayerActions.JUMP;
import static dev.basalt.gameplay.PlayerActions.LOOK_X;
import static dev.basalt.gameplay.PlayerActions.LOOK_Y;
import static dev.basalt.gameplay.PlayerActions.MOVE_X;
import static dev.basalt.gameplay.PlayerActions.MOVE_Y;
import static dev.basalt.gameplay.PlayerActions.RUN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.Snapshot;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.physics.Body;
import dev.basalt.physics.CharacterControllerView;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerControllerTest extends Playing {
    private float facing(long player) {
        return Rotations.yaw(world.get(player, Transform.class).rotation());
    }

    private boolean grounded(long player) {
        return world.query(CharacterControllerView.class).get(player).grounded();
    }

    @Test
    void walksWhereItLooksAndNoFasterOnADiagonal() {
        long player = spawn(PlayerController.thirdPerson(0).speeds(3, 6).looking(Maths.HALF_PI, -1));
        play(60, pad -> pad.axis(MOVE_Y, 1));
        // The second's travel, less v² / 2a for getting up to speed.
        assertThat(position(player).x).isCloseTo(-(3 - 9f / 80), within(0.03f));
        assertThat(position(player).z).isCloseTo(0, within(1e-4f));

        play(30, pad -> pad.axis(MOVE_Y, 1).axis(MOVE_X, 1).hold(RUN));
        Vector3f before = position(player);
        play(60, pad -> pad.axis(MOVE_Y, 1).axis(MOVE_X, 1).hold(RUN));
        float each = 6 / (float) Math.sqrt(2);
        assertThat(position(player).distance(before.add(-each, 0, -each))).isLessThan(0.01f);
    }

    @Test
    void aThirdPersonFacesItsWayAndAFirstPersonItsView() {
        long player = spawn(PlayerController.thirdPerson(0));
        play(1, pad -> pad.axis(MOVE_X, 1));
        assertThat(facing(player)).isCloseTo(-14f / 60, within(1e-4f));
        play(30, pad -> pad.axis(MOVE_X, 1));
        play(1, pad -> pad.axis(LOOK_X, -1));
        assertThat(facing(player)).isCloseTo(-Maths.HALF_PI, within(1e-4f));

        world.insert(player, PlayerController.firstPerson(0));
        play(1, pad -> pad.axis(MOVE_X, 1).axis(LOOK_X, -2));
        assertThat(facing(player)).isCloseTo(2, within(1e-4f));
    }

    @Test
    void theViewStopsShortOfStraightUp() {
        long player = spawn(PlayerController.firstPerson(0));
        play(10, pad -> pad.axis(LOOK_Y, 1).axis(LOOK_X, 1));
        assertThat(controller(player).pitch()).isEqualTo(PlayerController.MAX_PITCH);
        assertThat(controller(player).yaw()).isCloseTo(2 * Maths.TAU - 10, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.3f, 1, 2.5f})
    void jumpsItsHeightInAnyGravityAndOnlyOnce(float gravityScale) {
        long player = spawn(PlayerController.thirdPerson(0).jumpHeight(1.5f));
        world.insert(player, Body.kinematic().gravityScale(gravityScale));
        float top = 0;
        for (int tick = 0; tick < 90; tick++) {
            boolean pressed = tick == 0 || tick == 2;
            play(1, pad -> pad.hold(JUMP, pressed));
            top = Math.max(top, position(player).y);
        }
        assertThat(top - 0.91f).isCloseTo(1.5f, within(0.08f));
    }

    @ParameterizedTest
    @CsvSource({"4,true", "12,false"})
    void aJumpJustAfterAnEdgeCounts(int ticksLate, boolean jumps) {
        long player = spawn(PlayerController.thirdPerson(0));
        world.despawn(floor);
        idle(ticksLate);
        float before = position(player).y;
        play(5, pad -> pad.hold(JUMP));
        assertThat(position(player).y > before).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"23,true", "10,false"})
    void aJumpJustBeforeLandingCounts(int ticksOfFalling, boolean jumps) {
        // A metre's fall takes 27 ticks.
        long player =
                world.spawn(Transform.at(0, 1.91f, 0), Collider.capsule(0.4f, 1.8f), PlayerController.thirdPerson(0));
        idle(ticksOfFalling);
        play(40 - ticksOfFalling, pad -> pad.hold(JUMP));
        assertThat(grounded(player)).isNotEqualTo(jumps);
    }

    @Test
    void anInactiveControllerHaltsButLooksAndAnotherSeatIsNotHeard() {
        long player = spawn(PlayerController.firstPerson(0));
        long other =
                world.spawn(Transform.at(5, 0.91f, 0), Collider.capsule(0.4f, 1.8f), PlayerController.firstPerson(1));
        play(20, pad -> pad.axis(MOVE_Y, 1));
        world.query(PlayerControllerMut.class).get(player).active(false);
        idle(10);
        Vector3f halted = position(player);
        play(10, pad -> pad.axis(MOVE_Y, 1).axis(LOOK_X, 0.125f).hold(JUMP));
        assertThat(position(player).distance(halted)).isLessThan(1e-4f);
        assertThat(controller(player).yaw()).isCloseTo(-1.25f, within(1e-4f));
        assertThat(position(other).distance(5, 0.91f, 0)).isLessThan(1e-3f);
    }

    @Test
    void theEyeGlidesUpAStep() {
        world.spawn(Transform.at(0, 0.15f, -6), Collider.box(4, 0.3f, 10));
        long player = spawn(PlayerController.firstPerson(0));
        float bodyJolt = 0, eyeJolt = 0;
        for (int tick = 0; tick < 90; tick++) {
            float body = position(player).y, eye = body + controller(player).eyeY();
            play(1, pad -> pad.axis(MOVE_Y, 1));
            bodyJolt = Math.max(bodyJolt, position(player).y - body);
            eyeJolt = Math.max(eyeJolt, position(player).y + controller(player).eyeY() - eye);
        }
        assertThat(eyeJolt).isLessThan(0.6f * bodyJolt);
        assertThat(position(player).y + controller(player).eyeY()).isCloseTo(0.3f + 0.91f + 0.7f, within(0.005f));
    }

    @Test
    void keysWorkFromTheFirstTick() {
        long player =
                world.spawn(Transform.at(0, 0.91f, 0), Collider.capsule(0.4f, 1.8f), PlayerController.firstPerson(0));
        world.resource(Devices.class).sink().key(Key.W, true);
        app.tick();
        assertThat(position(player).z).isNegative();
    }

    @Test
    void playsTheSameAfterARestore() {
        spawn(PlayerController.thirdPerson(0).eye(0.6f, 0.5f));
        Consumer<TickInput.Player> antics =
                pad -> pad.axis(MOVE_X, 1).axis(LOOK_X, 0.03f).hold(JUMP, world.tick() % 20 == 0);
        play(25, antics);
        Snapshot before = world.snapshot();
        play(80, antics);
        long hash = world.hash();
        world.restore(before);
        play(80, antics);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void badSettingsAreRefusedByName() {
        assertThatThrownBy(() -> spawn(PlayerController.firstPerson(64))).hasMessageContaining("seat");
        assertThatThrownBy(() -> spawn(PlayerController.firstPerson(0).speeds(Float.NaN, 1)))
                .hasMessageContaining("walkSpeed");
        assertThatThrownBy(() -> world.spawn(PlayerCamera.thirdPerson(0, -1))).hasMessageContaining("distance");
    }
}
