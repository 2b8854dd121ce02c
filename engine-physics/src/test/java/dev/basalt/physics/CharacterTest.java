package dev.basalt.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Snapshot;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.physics.internal.geometry.RandomShapes;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterTest extends Proving {
    private static final float STANDING = 0.91f;

    private final long floor = world.spawn(new Transform(), Collider.plane());
    private final long hero =
            world.spawn(Transform.at(0, STANDING, 0), Collider.capsule(0.4f, 1.8f), new CharacterController());

    private CharacterControllerMut control() {
        return world.query(CharacterControllerMut.class).get(hero);
    }

    private float feet() {
        return position(hero).y() - STANDING;
    }

    private void walk(float x, float z, float seconds) {
        control().walk(x, z);
        run(seconds);
    }

    private void put(float x, float feet, float z) {
        world.insert(hero, Transform.at(x, feet + STANDING, z));
    }

    /** Spawns a slope that rises along X from x = 2. */
    private void ramp(float degrees) {
        world.spawn(
                Transform.at(2, 0, 0).rotated(0, 0, 1, Maths.radians(degrees)),
                Collider.of(Shape.box(40, 1, 8).at(20, -0.5f, 0)));
    }

    @Test
    void walksAtItsSpeedOverFlushBoxesAndTriangles() {
        for (int i = 0; i < 6; i++) block(i, 1, 0, 1, 1, 4);
        world.spawn(Transform.at(9.5f, 1, 0), Collider.of(Shape.heightField(17, 17, 0.5f, new float[17 * 17])));
        put(0, 1, 0);
        app.tick();
        control().walk(4, 0.2f);
        for (int tick = 1; tick <= 180; tick++) {
            app.tick();
            assertThat(position(hero).x()).isCloseTo(4f * tick / 60, within(1e-3f));
            assertThat(feet()).isCloseTo(1, within(1e-3f));
            assertThat(control().grounded()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"20, true", "44, true", "46, false", "70, false"})
    void climbsSlopesUpToItsLimit(float degrees, boolean climbs) {
        ramp(degrees);
        walk(3, 0, 3);
        assertThat(control().grounded()).isTrue();
        if (!climbs) {
            assertThat(feet()).isLessThan(0.02f);
            return;
        }
        assertThat(position(hero).x()).isCloseTo(9, within(0.02f));
        Vector3fc stopped = position(hero);
        walk(0, 0, 2);
        assertThat(position(hero).distance(stopped)).as("creep").isLessThan(1e-3f);
        control().walk(-7, 0);
        for (int i = 0; i < 80; i++) {
            app.tick();
            assertThat(control().grounded()).as("running down").isTrue();
        }
    }

    @Test
    void slidesOffASlopeThatIsTooSteep() {
        ramp(55);
        put(5, 5, 0);
        walk(2, 0, 3);
        assertThat(feet()).isCloseTo(0, within(0.005f));
        assertThat(control().ground()).isEqualTo(floor);
    }

    @ParameterizedTest
    @CsvSource({
        "0.1, 3, true",
        "0.34, 0.3, true",
        "0.34, 3, true",
        "0.34, 12, true",
        "0.36, 0.3, false",
        "0.36, 3, false",
        "0.36, 12, false",
        "0.6, 12, false"
    })
    void takesStepsUpToItsLimit(float height, float speed, boolean climbs) {
        block(21, height, 0, 40, 1, 8);
        walk(speed, 0, 3 / speed);
        assertThat(feet()).isCloseTo(climbs ? height : 0, within(0.002f));
        if (climbs) assertThat(position(hero).x()).isCloseTo(3, within(0.05f));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void everyShapeStaysOnTheStairsUpAndDown(int kind) {
        world.insert(
                hero,
                List.of(Collider.capsule(0.4f, 1.8f), Collider.cylinder(0.4f, 1.8f), Collider.box(0.6f, 1.8f, 0.6f))
                        .get(kind));
        for (int i = 1; i <= 10; i++) block(6 + 0.3f * i, 0.2f * i, 0, 10, 0.2f, 4);
        app.tick();
        for (int way = 1; way >= -1; way -= 2) {
            control().walk(3 * way, 0);
            for (int i = 0; i < 120; i++) {
                app.tick();
                assertThat(control().grounded()).as("at %s", position(hero)).isTrue();
            }
            assertThat(feet()).isCloseTo(way > 0 ? 2 : 0, within(0.002f));
        }
    }

    @Test
    void slidesAlongAWallAndRestsInACorner() {
        long wall = block(2.5f, 3, 0, 1, 3, 40);
        block(0, 3, 10.5f, 40, 3, 1);
        walk(3, 3, 2);
        assertThat(position(hero).distance(1.59f, STANDING, 6)).isLessThan(0.005f);
        assertThat(control().wall()).isEqualTo(wall);
        assertThat(control().wallNormal().distance(-1, 0, 0)).isLessThan(1e-3f);
        run(2);
        assertThat(position(hero).distance(1.59f, STANDING, 9.59f)).isLessThan(0.005f);
    }

    @Test
    void jumpsAsHighAsItsSpeedAllowsUnlessACeilingIsLower() {
        assertThat(jump()).isCloseTo(25 / (2 * G), within(0.003f));
        block(0, 3.3f, 0, 4, 1, 4);
        assertThat(jump()).isCloseTo(0.48f, within(0.003f));
    }

    private float jump() {
        app.tick();
        control().jump(5);
        float highest = 0;
        for (int i = 0; i < 90; i++) {
            app.tick();
            highest = Math.max(highest, feet());
        }
        assertThat(control().grounded()).isTrue();
        return highest;
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "0, 4", "1, -4"})
    void ridesAPlatformAndLandsOnItAgain(float across, float up) {
        long platform = world.spawn(Transform.at(0, 29.5f, 0), Collider.box(3, 1, 3), Body.kinematic());
        put(0, 30, 0);
        app.tick();
        world.insert(platform, Body.kinematic().velocity(across, up, 0));
        run(1);
        assertThat(position(hero).distance(across, 30 + up + STANDING, 0)).isLessThan(0.002f);
        control().jump(4);
        run(2);
        assertThat(control().ground()).isEqualTo(platform);
        assertThat(position(hero).distance(3 * across, 30 + 3 * up + STANDING, 0))
                .isLessThan(0.06f);
    }

    @Test
    void turnsWithATurntableWithoutDriftingOutwards() {
        world.spawn(
                Transform.at(0, 0.5f, 0),
                Collider.cylinder(4, 1),
                Body.kinematic().angularVelocity(0, Maths.PI / 2, 0));
        put(3, 1, 0);
        run(9);
        assertThat(position(hero).distance(0, 1 + STANDING, -3)).isLessThan(0.02f);
        assertThat(Rotations.yaw(world.get(hero, Transform.class).rotation())).isCloseTo(Maths.PI / 2, within(0.02f));
    }

    @Test
    void followsAPlatformThatIsMovedByItsTransform() {
        long platform = block(0, 1, 0, 3, 0.5f, 3);
        put(0, 1, 0);
        for (int i = 0; i < 100; i++) {
            app.tick();
            world.query(TransformMut.class).get(platform).translate(0.05f, 0.02f, 0);
        }
        run(0.1f);
        assertThat(position(hero).distance(5, 3 + STANDING, 0)).isLessThan(0.005f);
    }

    @Test
    void aMovingWallShovesIt() {
        world.spawn(
                Transform.at(-2, 1, 0), Collider.box(1, 2, 4), Body.kinematic().velocity(2, 0, 0));
        run(3);
        assertThat(position(hero).x()).isCloseTo(4.9f, within(0.04f));
        assertThat(feet()).isCloseTo(0, within(0.002f));
    }

    @Test
    void jumpsUpThroughAOneWayPlatformAndDropsBack() {
        long shelf =
                world.spawn(Transform.at(3, 0.9f, 0), Collider.box(2, 0.2f, 2).oneWay(true));
        walk(3, 0, 1);
        assertThat(position(hero).distance(3, STANDING, 0))
                .as("walks in from the side")
                .isLessThan(0.01f);
        control().jump(4);
        walk(0, 0, 1.5f);
        assertThat(control().ground()).as("a jump that is too low").isEqualTo(floor);
        control().jump(5);
        run(1.5f);
        assertThat(control().ground()).isEqualTo(shelf);
        assertThat(feet()).isCloseTo(1, within(0.002f));
        control().dropThrough();
        run(1);
        assertThat(control().ground()).isEqualTo(floor);
        control().jump(5);
        run(1.5f);
        assertThat(control().ground()).isEqualTo(shelf);
    }

    @ParameterizedTest
    @CsvSource({"40, true", "160, false"})
    void pushesWhatItsForceCanSlide(float mass, boolean moves) {
        // Sliding takes 0.6 m g: 235 N and 942 N, against a push of 800 N.
        long crate = world.spawn(
                Transform.at(2, 0.5f, 0), Collider.box(1, 1, 1), Body.dynamic().mass(mass));
        walk(2, 0, 3);
        assertThat(position(crate).x()).isCloseTo(moves ? 6.8f : 2, within(moves ? 0.3f : 0.03f));
        assertThat(position(crate).x() - position(hero).x()).isBetween(0.89f, 1.1f);
    }

    @Test
    void weighsDownASeesaw() {
        world.spawn(Transform.at(-2, 0.25f, 0).rotated(1, 0, 0, Maths.HALF_PI), Collider.cylinder(0.25f, 2));
        long plank = world.spawn(
                Transform.at(-2.1f, 0.55f, 0),
                Collider.box(6, 0.1f, 1),
                Body.dynamic().mass(40));
        put(0, 0.6f, 0);
        run(3);
        assertThat(control().ground()).isEqualTo(plank);
        assertThat(Rotations.roll(world.get(plank, Transform.class).rotation())).isBetween(-0.2f, -0.14f);
    }

    @Test
    void neverEndsUpInsideRoughGroundAndRepeatsAfterARestore() {
        Random random = new Random(1);
        world.spawn(
                Transform.at(0, 0.1f, 0), Collider.of(RandomShapes.asMesh(RandomShapes.hills(random, 31, 1, 0.9f))));
        for (int i = 0; i < 60; i++) {
            world.spawn(
                    new Transform(
                            new Vector3f(random.nextFloat(-8, 8), 1, random.nextFloat(-8, 8)),
                            RandomShapes.rotation(random),
                            new Vector3f(1)),
                    Collider.of(RandomShapes.convex(random, i % 5)));
        }
        put(0, 4, 0);
        run(1);
        Snapshot start = world.snapshot();
        long hash = wander();
        world.restore(start);
        assertThat(wander()).isEqualTo(hash);
    }

    private long wander() {
        Random random = new Random(2);
        Overlaps found = new Overlaps();
        for (int tick = 0; tick < 3000; tick++) {
            if (tick % 25 == 0) {
                control()
                        .walk(
                                random.nextFloat(-6, 6) - position(hero).x() / 2,
                                random.nextFloat(-6, 6) - position(hero).z() / 2);
            }
            if (tick % 70 == 0 && control().grounded()) control().jump(5);
            app.tick();
            world.resource(Physics.class)
                    .overlap(
                            Shape.capsule(0.4f, 1.8f),
                            position(hero),
                            new Quaternionf(),
                            QueryFilter.SOLID.ignoring(hero),
                            found);
            assertThat(found.count()).as("tick %d", tick).isZero();
        }
        return world.hash();
    }

    @Test
    void badValuesAreRefusedByEntityAndField() {
        long hash = world.hash();
        assertThatThrownBy(() -> control().walk(1, Float.NaN))
                .hasMessageContaining(Entities.describe(hero))
                .hasMessageContaining("CharacterController.walk");
        assertThatThrownBy(() -> world.insert(hero, new CharacterController().stepHeight(-1)))
                .hasMessageContaining("stepHeight");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void twoThatSpawnInOnePlaceStepApart() {
        long twin = world.spawn(
                world.get(hero, Transform.class), world.get(hero, Collider.class), new CharacterController());
        run(1);
        assertThat(position(hero).distance(position(twin))).isBetween(0.8f, 2f);
        assertThat(List.of(position(hero).y(), position(twin).y())).allMatch(y -> Math.abs(y - STANDING) < 0.005f);
    }
}
