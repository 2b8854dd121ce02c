package dev.basalt.physics;

import static dev.basalt.physics.Lab.UNDAMPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fast bodies against what moves, and against triggers. */
class FastBodiesTest {
    private final Lab lab = new Lab();

    @AfterEach
    void close() {
        lab.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void marblesDoNotFallThroughAThinShelfThatCanMove(boolean dynamic) {
        lab.spawn(0, 1.05f, 0, dynamic ? Body.dynamic() : Body.kinematic(), Collider.box(9, 0.1f, 9));
        for (int z = -3; z <= 3; z += 6) lab.world.spawn(Transform.at(0, 0.5f, z), Collider.box(9, 1, 1));
        List<Long> marbles = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            marbles.add(lab.spawn(i / 2f - 3, 10 + 0.07f * i, 0, Body.dynamic(), Collider.sphere(0.05f)));
        }
        lab.tick(150);
        for (long marble : marbles) assertThat(lab.position(marble).y()).isCloseTo(1.15f, within(0.003f));
    }

    @Test
    void whatRidesInAFastCarriageIsNotStoppedByItsWalls() {
        Shape wall = Shape.box(0.05f, 2, 2);
        Shape carriage = Shape.compound(Shape.box(2, 0.1f, 2), wall.at(-1, 1, 0), wall.at(1, 1, 0));
        long train = lab.spawn(0, 0, 0, Body.kinematic().velocity(90, 0, 0), Collider.of(carriage));
        long cup = lab.spawn(0.3f, 0.1f, 0, Body.dynamic().velocity(90, 0, 0), Collider.box(0.1f, 0.1f, 0.1f));
        long shot = lab.spawn(0, 1, 0.5f, Body.dynamic().velocity(140, 0, 0), Collider.sphere(0.02f));
        lab.tick(60);
        assertThat(lab.position(cup).x() - lab.position(train).x()).isCloseTo(0.3f, within(0.005f));
        assertThat(lab.position(shot).x() - lab.position(train).x()).isCloseTo(0.95f, within(0.05f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFastBatHitsABallAtRest(boolean asleep) {
        lab.settings().gravity(0, 0, 0);
        long ball = lab.spawn(
                0, 0, 0, Body.dynamic().canSleep(asleep), Collider.sphere(0.04f).restitution(0.5f));
        lab.spawn(-30.2f, 0, 0, Body.kinematic().velocity(40, 0, 0), Collider.box(0.05f, 1, 1));
        lab.tick(50);
        assertThat(lab.body(ball).velocity().x()).isCloseTo(60, within(0.1f));
    }

    @Test
    void aThinTriggerReportsABulletUnlessAWallStopsItFirst() {
        lab.settings().gravity(0, 0, 0);
        long line = lab.world.spawn(
                Transform.at(12, 0, 0), Collider.box(0.01f, 9, 9).trigger(true));
        lab.world.spawn(Transform.at(11, 3, 0), Collider.box(0.05f, 1, 1));
        long bullet = lab.spawn(0, 0, 0, UNDAMPED.velocity(300, 0, 0), Collider.sphere(0.02f));
        lab.spawn(0, 3, 0, UNDAMPED.velocity(300, 0, 0), Collider.sphere(0.02f));
        lab.tick(10);
        assertThat(lab.events(TriggerEntered.class)).containsExactly(new TriggerEntered(line, bullet));
        assertThat(lab.events(TriggerExited.class)).containsExactly(new TriggerExited(line, bullet));
    }

    @Test
    void aFastTriggerReportsWhatItPassesThrough() {
        long target = lab.world.spawn(Transform.at(12, 0, 0), Collider.box(0.05f, 1, 1));
        long bolt = lab.spawn(
                0,
                0,
                0,
                Body.kinematic().velocity(300, 0, 0),
                Collider.sphere(0.02f).trigger(true));
        lab.tick(10);
        assertThat(lab.events).containsExactly(new TriggerEntered(bolt, target), new TriggerExited(bolt, target));
    }

    @Test
    void aFootballRollsAtThirtyMetresASecond() {
        lab.ground();
        long ball = lab.spawn(
                0, 0.11f, 0, UNDAMPED.velocity(30, 0, 0).angularVelocity(0, 0, -30 / 0.11f), Collider.sphere(0.11f));
        lab.tick(120);
        assertThat(lab.position(ball).distance(60, 0.11f, 0)).isLessThan(0.05f);
    }
}
