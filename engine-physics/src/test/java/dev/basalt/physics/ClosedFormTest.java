package dev.basalt.physics;

import static dev.basalt.physics.Lab.DT;
import static dev.basalt.physics.Lab.G;
import static dev.basalt.physics.Lab.UNDAMPED;
import static dev.basalt.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.ecs.Entities;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Motion against the formulas of mechanics. */
class ClosedFormTest {
    private final Lab lab = new Lab();

    @AfterEach
    void close() {
        lab.close();
    }

    @Test
    void freeFall() {
        long ball = lab.spawn(0, 100, 0, UNDAMPED.velocity(3, 0, 0), Collider.sphere(0.5f));
        long feather = lab.spawn(0, 100, 5, UNDAMPED.gravityScale(0.25f), Collider.sphere(0.5f));
        lab.tick(120);
        assertThat(lab.body(ball).velocity().y()).isCloseTo(-2 * G, withinPercentage(0.01));
        assertThat(100 - lab.position(ball).y()).isCloseTo(G * 4 / 2, withinPercentage(0.25));
        assertThat(lab.position(ball).x()).isCloseTo(6, within(1e-3f));
        assertThat(100 - lab.position(feather).y()).isCloseTo(G / 2, withinPercentage(0.25));
    }

    @Test
    void dampingDecaysExponentially() {
        lab.settings().gravity(0, 0, 0);
        long ball = lab.spawn(
                0, 0, 0, UNDAMPED.damping(0.5f, 1).velocity(4, 0, 0).angularVelocity(0, 6, 0), Collider.sphere(1));
        lab.tick(120);
        assertThat(lab.body(ball).velocity().x()).isCloseTo(4 * (float) Math.exp(-1), withinPercentage(0.5));
        assertThat(lab.body(ball).angularVelocity().y()).isCloseTo(6 * (float) Math.exp(-2), withinPercentage(0.5));
    }

    @Test
    void forcesAndImpulsesUseTheShapesMassAndInertia() {
        lab.settings().gravity(0, 0, 0);
        Collider plank = Collider.box(2, 1, 0.5f).density(12);
        float mass = 12, inertiaZ = mass * (4 + 1) / 12;
        long struck = lab.spawn(0, 0, 0, UNDAMPED, plank), pushed = lab.spawn(10, 0, 0, UNDAMPED, plank);
        long weighted = lab.spawn(20, 0, 0, UNDAMPED.mass(3), plank);
        lab.edit(struck).impulseAt(0, 6, 0, 1, 0, 0);
        assertThat(lab.body(struck).velocity().y()).isCloseTo(6 / mass, within(1e-6f));
        lab.edit(pushed).forceAt(0, 60, 0, 11, 0, 0);
        lab.edit(weighted).impulse(6, 0, 0);
        lab.tick(10);
        assertThat(lab.body(struck).angularVelocity().z()).isCloseTo(6 / inertiaZ, within(1e-4f));
        assertThat(lab.body(pushed).velocity().y()).isCloseTo(60 * DT / mass, within(1e-5f));
        assertThat(lab.body(pushed).angularVelocity().z()).isCloseTo(60 * DT / inertiaZ, within(1e-5f));
        assertThat(lab.body(weighted).velocity().x()).isCloseTo(2, within(1e-5f));
    }

    @Test
    void anOffsetShapeTurnsAboutItsCentreOfMass() {
        lab.settings().gravity(0, 0, 0);
        long body = lab.spawn(
                0,
                0,
                0,
                UNDAMPED.angularVelocity(0, 0, (float) Math.PI),
                Collider.of(Shape.sphere(0.5f).at(2, 0, 0)));
        lab.tick(60);
        assertThat(lab.body(body).centerOfMass().distance(2, 0, 0)).isLessThan(1e-4f);
        assertThat(lab.position(body).distance(4, 0, 0)).isLessThan(1e-3f);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 5, true", "0.5, 2, true", "0.8, 5, true", "1, 3, true", "0.8, 20, true", "0.7, 4, false"})
    void aBounceReachesRestitutionSquaredOfTheHeight(float restitution, float height, boolean round) {
        lab.ground();
        Collider collider = round ? Collider.sphere(0.25f) : Collider.box(0.5f, 0.5f, 0.5f);
        long ball = lab.spawn(0, height + 0.25f, 0, UNDAMPED, collider.restitution(restitution));
        for (int i = 0; i < 300 && lab.body(ball).velocity().y() <= 0; i++) lab.tick(1);
        float highest = 0;
        while (lab.body(ball).velocity().y() > 0) {
            lab.tick(1);
            highest = Math.max(highest, lab.position(ball).y() - 0.25f);
        }
        float expected = restitution * restitution * height;
        assertThat(highest).isCloseTo(expected, within(0.02f * expected + 0.03f));
    }

    @ParameterizedTest
    @CsvSource({"0.2, 0", "0.5, 0.7", "0.8, 2"})
    void aBoxSlidesOnlyAboveTheAngleOfFriction(float friction, float heading) {
        float angle = (float) Math.atan(friction), degree = (float) Math.toRadians(1);
        assertThat(slide(friction, angle - degree, heading).length()).isLessThan(0.002f);
        float steeper = angle + 2 * degree,
                acceleration = G * (float) (Math.sin(steeper) - friction * Math.cos(steeper));
        Vector3f slid = slide(friction, steeper, heading);
        assertThat(slid.length()).isCloseTo(acceleration * 4 / 2, withinPercentage(3));
        assertThat(slid.angle(v(0, 0, 1).rotateX(steeper).rotateY(heading))).isLessThan(0.01f);
    }

    private static Vector3f slide(float friction, float angle, float heading) {
        try (Lab slope = new Lab()) {
            Quaternionf tilt = new Quaternionf().rotateY(heading).rotateX(angle);
            slope.world.spawn(
                    new Transform(v(0, 0, 0), tilt, v(1, 1, 1)),
                    Collider.plane().friction(friction));
            Vector3f start = tilt.transform(v(0, 0.2f, 0));
            long box = slope.world.spawn(
                    new Transform(start, tilt.rotateY(0.4f), v(1, 1, 1)),
                    UNDAMPED,
                    Collider.box(2, 0.4f, 1).friction(friction));
            slope.tick(120);
            return slope.position(box).sub(start, new Vector3f());
        }
    }

    @Test
    void aSlidingBoxStopsInItsBrakingDistanceAndASpinningOneStops() {
        lab.ground();
        long sliding = lab.spawn(0, 0.2f, 0, UNDAMPED.velocity(6, 0, 0), Collider.box(1, 0.4f, 1));
        long spinning = lab.spawn(0, 0.2f, 5, UNDAMPED.angularVelocity(0, 10, 0), Collider.box(1, 0.4f, 1));
        lab.tick(120);
        assertThat(lab.position(sliding).x()).isCloseTo(36 / (2 * 0.6f * G), withinPercentage(2));
        assertThat(lab.body(spinning).angularVelocity().length()).isLessThan(1e-3f);
    }

    @ParameterizedTest
    @CsvSource({"true, 0.4", "false, 0.5"})
    void rollingDownASlope(boolean sphere, float inertiaFactor) {
        float angle = 0.3f, radius = 0.5f;
        Quaternionf tilt = new Quaternionf().rotateX(angle);
        lab.world.spawn(new Transform(v(0, 0, 0), tilt, v(1, 1, 1)), Collider.plane());
        Transform start = new Transform(
                tilt.transform(v(0, radius, 0)), new Quaternionf().rotateZ((float) Math.PI / 2), v(1, 1, 1));
        long roller = lab.world.spawn(start, UNDAMPED, sphere ? Collider.sphere(radius) : Collider.cylinder(radius, 1));
        lab.tick(180);
        float speed = 3 * G * (float) Math.sin(angle) / (1 + inertiaFactor);
        assertThat(lab.body(roller).velocity().length()).isCloseTo(speed, withinPercentage(1));
        assertThat(lab.body(roller).angularVelocity().x()).isCloseTo(speed / radius, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPendulumsPeriod(boolean hinged) {
        float length = 2, radius = 0.2f, amplitude = 0.15f;
        Vector3f start = v(0, -length, 0).rotateZ(amplitude);
        long bob = lab.world.spawn(Transform.at(start), UNDAMPED, Collider.sphere(radius));
        lab.world.spawn(
                hinged
                        ? Joint.hinge(Entities.NONE, bob, v(0, 0, 0), v(0, 0, 1))
                        : Joint.distance(Entities.NONE, bob, v(0, 0, 0), start));
        List<Double> crossings = new ArrayList<>();
        float widest = 0;
        for (int tick = 0; tick < 900; tick++) {
            float before = lab.position(bob).x();
            lab.tick(1);
            float after = lab.position(bob).x();
            if (before > 0 && after <= 0) crossings.add((tick + before / (before - after)) * (double) DT);
            if (tick > 700) widest = Math.max(widest, after);
        }
        double effectiveLength = length + (hinged ? 0.4 * radius * radius / length : 0);
        double period = 2 * Math.PI * Math.sqrt(effectiveLength / G) * (1 + amplitude * amplitude / 16);
        assertThat((crossings.get(4) - crossings.get(0)) / 4).isCloseTo(period, withinPercentage(0.1));
        assertThat(widest).isCloseTo(start.x, withinPercentage(2));
    }

    @Test
    void anElasticCollisionSharesSpeedByMass() {
        lab.settings().gravity(0, 0, 0);
        long light = lab.spawn(
                -2,
                0,
                0,
                UNDAMPED.mass(1).velocity(4, 0, 0),
                Collider.sphere(0.5f).restitution(1));
        long heavy = lab.spawn(0, 0, 0, UNDAMPED.mass(3), Collider.sphere(0.5f));
        lab.tick(60);
        assertThat(lab.body(light).velocity().x()).isCloseTo(-2, within(0.01f));
        assertThat(lab.body(heavy).velocity().x()).isCloseTo(2, within(0.01f));
    }

    @Test
    void collisionsKeepMomentumAndAngularMomentum() {
        lab.settings().gravity(0, 0, 0);
        Random random = new Random(5);
        List<Long> boxes = new ArrayList<>();
        for (int i = 0; i < 27; i++) {
            Vector3f at = v(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1).mul(2);
            Body body = UNDAMPED.mass(1 + 4 * random.nextFloat())
                    .velocity(1 - at.x - at.y / 2, at.x / 2 - at.y, -at.z)
                    .angularVelocity(random.nextFloat(), random.nextFloat(), 2);
            boxes.add(lab.world.spawn(
                    Transform.at(at), body, Collider.box(1.2f, 0.8f, 0.5f).restitution(0.3f)));
        }
        Vector3f[] before = momenta(boxes);
        lab.tick(180);
        Vector3f[] after = momenta(boxes);
        assertThat(lab.events(ContactBegan.class)).hasSizeGreaterThan(20);
        assertThat(after[0].distance(before[0])).isLessThan(1e-4f * before[0].length());
        assertThat(after[1].distance(before[1])).isLessThan(0.01f * before[1].length());
    }

    @Test
    void aTumblingBoxKeepsItsAngularMomentum() {
        lab.settings().gravity(0, 0, 0);
        List<Long> box = List.of(
                lab.spawn(0, 0, 0, UNDAMPED.mass(1).angularVelocity(0.3f, 4, 0.3f), Collider.box(1.2f, 0.8f, 0.5f)));
        Vector3f before = momenta(box)[1];
        float lowest = 1;
        for (int i = 0; i < 300; i++) {
            lab.tick(1);
            lowest = Math.min(
                    lowest,
                    lab.world.get(box.get(0), Transform.class).rotation().transform(v(0, 1, 0)).y);
        }
        assertThat(lowest).as("a spin about the middle axis flips over").isLessThan(-0.9f);
        assertThat(momenta(box)[1].distance(before)).isLessThan(0.03f * before.length());
    }

    private Vector3f[] momenta(List<Long> boxes) {
        Vector3f linear = new Vector3f(), angular = new Vector3f();
        Vector3f inertia = v(0.64f + 0.25f, 1.44f + 0.25f, 1.44f + 0.64f).div(12);
        for (long box : boxes) {
            Body body = lab.body(box);
            Quaternionfc rotation = lab.world.get(box, Transform.class).rotation();
            Vector3f momentum = body.velocity().mul(body.mass(), new Vector3f());
            linear.add(momentum);
            Vector3f spin = rotation.transformInverse(new Vector3f(body.angularVelocity()))
                    .mul(inertia);
            angular.add(rotation.transform(spin).mul(body.mass()))
                    .add(lab.position(box).cross(momentum, new Vector3f()));
        }
        return new Vector3f[] {linear, angular};
    }

    @Test
    void rollingFrictionStopsABallAndHoldsItOnAGentleSlope() {
        lab.world.spawn(Collider.plane().rollingFriction(0.1f).layers(2));
        lab.world.spawn(
                new Transform().rotated(1, 0, 0, 0.08f), Collider.plane().layers(4));
        Collider ball = Collider.sphere(0.5f);
        long rolling = lab.spawn(0, 0.5f, 0, UNDAMPED.velocity(2, 0, 0).angularVelocity(0, 0, -4), ball.mask(2));
        long held = lab.spawn(20, 0.502f, 0, Body.dynamic(), ball.mask(4).rollingFriction(0.1f));
        lab.tick(240);
        assertThat(lab.position(rolling).x()).isCloseTo(2 * 2 / (2 * 5 / 7f * 0.1f * G), withinPercentage(1));
        assertThat(lab.body(held).asleep()).isTrue();
        assertThat(lab.position(held).z()).isLessThan(0.01f);
    }

    @Test
    void aSlowImpactBouncesOnceTheSettingsAllow() {
        lab.settings().gravity(0, 0, 0).bounceSpeed(0.05f);
        lab.spawn(
                -0.3f,
                0,
                0,
                UNDAMPED.velocity(0.4f, 0, 0),
                Collider.sphere(0.03f).restitution(1));
        long struck = lab.spawn(0, 0, 0, UNDAMPED, Collider.sphere(0.03f));
        lab.tick(60);
        assertThat(lab.body(struck).velocity().x()).isCloseTo(0.4f, withinPercentage(1));
    }
}
