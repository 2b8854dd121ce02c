package dev.basalt.physics;

import static dev.basalt.physics.Lab.UNDAMPED;
import static dev.basalt.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.Entities;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes that make a weak solver wobble, sink or leak. */
class StabilityTest {
    private final Lab lab = new Lab();

    @AfterEach
    void close() {
        lab.close();
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "1, 0.02", "0.5, 0.01", "2, 0.04"})
    void aTowerOfTwentyStandsForAMinuteAwake(float size, float jitter) {
        lab.settings().sleep(false);
        lab.ground();
        Random random = new Random(1);
        long top = 0;
        for (int i = 0; i < 20; i++) {
            float x = jitter * (2 * random.nextFloat() - 1), z = jitter * (2 * random.nextFloat() - 1);
            top = lab.spawn(x, size * (i + 0.5f), z, Body.dynamic(), Collider.box(size, size, size));
        }
        Vector3fc start = lab.position(top);
        lab.tick(3600);
        assertThat(lab.position(top).distance(start)).isLessThan(0.1f * size);
        assertThat(lab.body(top).velocity().length()).isLessThan(0.01f);
    }

    @ParameterizedTest
    @CsvSource({"100, 0.1", "100, 1", "10, 1", "30, 1"})
    void aBoxBearsAMuchHeavierOneThatIsDroppedOnIt(float ratio, float drop) {
        lab.settings().sleep(false);
        lab.ground();
        long light = lab.spawn(0, 0.5f, 0, Body.dynamic().mass(1), Collider.box(1, 1, 1));
        long heavy = lab.spawn(0.1f, 1.5f + drop, 0, Body.dynamic().mass(ratio), Collider.box(1, 1, 1));
        lab.tick(600);
        assertThat(lab.position(light).distance(0, 0.5f, 0)).isLessThan(0.02f);
        assertThat(lab.position(heavy).distance(0.1f, 1.5f, 0)).isLessThan(0.05f);
        assertThat(lab.body(heavy).velocity().length()).isLessThan(0.01f);
    }

    @Test
    void aChainBearsAHundredTimesALinksMass() {
        long last = Entities.NONE;
        for (int i = 0; i < 6; i++) {
            long link = lab.spawn(
                    0, -0.25f - 0.5f * i, 0, Body.dynamic().mass(i == 5 ? 100 : 1), Collider.capsule(0.1f, 0.5f));
            lab.world.spawn(Joint.ball(last, link, v(0, -0.5f * i, 0), v(0, 1, 0)));
            last = link;
        }
        lab.edit(last).impulse(50, 0, 0);
        for (int i = 0; i < 600; i++) {
            lab.tick(1);
            assertThat(lab.position(last).length()).isBetween(2.7f, 2.85f);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sphere", "box", "capsule"})
    void aBulletAt300MetresASecondIsStoppedByAWallOf5Centimetres(String kind) {
        lab.world.spawn(Transform.at(20, 0, 0), Collider.box(0.05f, 200, 200));
        Collider collider = switch (kind) {
            case "sphere" -> Collider.sphere(0.02f);
            case "box" -> Collider.box(0.05f, 0.05f, 0.05f);
            default -> Collider.capsule(0.02f, 0.15f);
        };
        List<Long> bullets = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            Transform start = Transform.at(0.26f * i, i, i).rotated(1, 2, 3, i);
            bullets.add(
                    lab.world.spawn(start, Body.dynamic().velocity(300, 0, i).angularVelocity(0, i, 0), collider));
        }
        for (int tick = 0; tick < 30; tick++) {
            lab.tick(1);
            for (long bullet : bullets) assertThat(lab.position(bullet).x()).isLessThan(20);
        }
        assertThat(lab.events(ContactBegan.class)).hasSizeGreaterThanOrEqualTo(20);
    }

    @Test
    void aBulletHitsAThinMovingBodyAndGivesItItsMomentum() {
        lab.settings().gravity(0, 0, 0);
        long plate = lab.spawn(12, 0, 0, UNDAMPED.mass(9.9f), Collider.box(0.05f, 1, 1));
        long bullet = lab.spawn(0, 0, 0, UNDAMPED.mass(0.1f).velocity(300, 0, 0), Collider.sphere(0.02f));
        lab.tick(20);
        assertThat(lab.position(bullet).x()).isLessThan(lab.position(plate).x());
        assertThat(lab.body(plate).velocity().x()).isCloseTo(3, within(0.02f));
    }

    @Test
    void bodiesSpawnedInsideEachOtherPartGently() {
        lab.ground();
        List<Long> cubes = new ArrayList<>();
        for (int i = 0; i < 6; i++) cubes.add(lab.cube(0.05f * i, 0.3f, 0));
        for (int tick = 0; tick < 300; tick++) {
            lab.tick(1);
            for (long cube : cubes) {
                assertThat(lab.body(cube).velocity().length()).isLessThan(10);
            }
        }
        for (long cube : cubes) assertThat(lab.position(cube).y()).isGreaterThan(0.49f);
    }

    @Test
    void aRaftBearsMoreBodiesThanThereAreColours() {
        lab.ground();
        long raft = lab.spawn(0, 0.25f, 0, Body.dynamic(), Collider.box(20, 0.5f, 20));
        List<Long> cubes = new ArrayList<>();
        for (int i = 0; i < 100; i++) cubes.add(lab.cube(i % 10 * 1.5f - 7, 1.2f, i / 10 * 1.5f - 7));
        lab.tick(120);
        assertThat(lab.body(raft).asleep()).isTrue();
        for (long cube : cubes) assertThat(lab.position(cube).y()).isCloseTo(1, within(0.003f));
    }

    @Test
    void lockedBodiesStayInTheirPlane() {
        lab.world.spawn(new Transform().rotated(1, 0, 0, 0.2f), Collider.plane());
        List<Long> boxes = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Body body = Body.dynamic().locks(Body.PLANE_XY).velocity(0, 0, 3).angularVelocity(2, 2, 2);
            boxes.add(lab.world.spawn(
                    Transform.at(0.3f * i, 2 + 1.5f * i, 0.1f * i).rotated(0, 0, 1, i),
                    body,
                    Collider.box(1, 0.6f, 1)));
        }
        long upright = lab.spawn(30, 2, 0, Body.dynamic().locks(Body.ROTATION), Collider.capsule(0.4f, 1.8f));
        lab.edit(upright).impulseAt(500, 0, 0, 30, 3, 0);
        lab.tick(300);
        for (int i = 0; i < 8; i++) {
            Transform transform = lab.world.get(boxes.get(i), Transform.class);
            assertThat(transform.position().z()).isEqualTo(0.1f * i);
            assertThat(transform.position().y()).isBetween(0f, 3f);
            assertThat(Math.abs(transform.rotation().x())
                            + Math.abs(transform.rotation().y()))
                    .isZero();
        }
        assertThat(lab.world.get(upright, Transform.class).rotation().w()).isEqualTo(1);
    }

    @Test
    void aKinematicPlatformCarriesWhatRestsOnIt() {
        long platform = lab.spawn(0, -0.5f, 0, Body.kinematic(), Collider.box(6, 1, 6));
        long cube = lab.cube(0, 0.5f, 0);
        lab.tick(60);
        assertThat(lab.body(cube).asleep()).isTrue();
        lab.edit(platform).velocity(0.02f, 0.01f, 0);
        lab.tick(600);
        assertThat(lab.position(platform).distance(0.2f, -0.4f, 0)).isLessThan(1e-4f);
        assertThat(lab.position(cube).distance(0.2f, 0.6f, 0)).isLessThan(0.002f);
        lab.edit(platform).velocity(0, 0, 0);
        lab.tick(60);
        assertThat(lab.body(cube).asleep()).isTrue();
    }

    @Test
    void aOneWayPlatformLetsABodyUpAndThenHoldsIt() {
        lab.world.spawn(Transform.at(0, 2, 0), Collider.box(4, 0.2f, 4).oneWay(true));
        long slow = lab.spawn(-1, 0, 0, Body.dynamic().velocity(0, 8, 0), Collider.box(1, 1, 1));
        long fast = lab.spawn(1, 0, 0, Body.dynamic().velocity(0, 20, 0), Collider.sphere(0.1f));
        lab.tick(300);
        assertThat(lab.position(slow).y()).isCloseTo(2.6f, within(0.005f));
        assertThat(lab.position(fast).y()).isCloseTo(2.2f, within(0.005f));
    }

    @Test
    void chairsComeToRestHoweverTheyFall() {
        lab.ground();
        Shape leg = Shape.box(0.04f, 0.45f, 0.04f);
        List<Shape> parts = new ArrayList<>(List.of(
                Shape.box(0.45f, 0.04f, 0.45f), Shape.box(0.45f, 0.5f, 0.04f).at(0, 0.27f, 0.2f)));
        for (int i = 0; i < 4; i++) parts.add(leg.at(i < 2 ? 0.2f : -0.2f, -0.24f, i % 2 == 0 ? 0.2f : -0.2f));
        Collider chair = Collider.of(Shape.compound(parts.toArray(Shape[]::new)));
        List<Long> chairs = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            chairs.add(lab.world.spawn(Transform.at(5 * i, 1, 0).rotated(1, 2, 3, i), Body.dynamic(), chair));
        }
        lab.tick(360);
        assertThat(chairs).allMatch(each -> lab.body(each).asleep());
    }
}
