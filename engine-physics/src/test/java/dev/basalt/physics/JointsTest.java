package dev.basalt.physics;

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
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each joint's freedom, limits, motor, spring and strength. */
class JointsTest {
    private final Lab lab = new Lab();

    @AfterEach
    void close() {
        lab.close();
    }

    private static final long WORLD = Entities.NONE;
    private static final float NEVER = Float.POSITIVE_INFINITY;

    /** Spawns a cube of 1 m and 6 kg, whose inertia is 1 kg m². */
    private long weight(float x, float y, float z) {
        return lab.spawn(x, y, z, UNDAMPED.mass(6), Collider.box(1, 1, 1));
    }

    private Vector3f turned(long entity, Vector3f axis) {
        return lab.world.get(entity, Transform.class).rotation().transform(axis);
    }

    @Test
    void aFixedJointHoldsACantileverAndReportsItsLoad() {
        long post = lab.world.spawn(Transform.at(0, 0, 0).rotated(1, 2, 3, 1), Collider.sphere(0.1f));
        long arm = weight(2, 0, 0), joint = lab.world.spawn(Joint.fixed(post, arm, v(0, 0, 0)));
        lab.tick(120);
        assertThat(lab.position(arm).distance(2, 0, 0)).isLessThan(0.002f);
        assertThat(lab.joint(joint).force()).isCloseTo(6 * G, withinPercentage(0.5));
        assertThat(lab.joint(joint).torque()).isCloseTo(12 * G, withinPercentage(0.5));
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "-1, 0, 0", "0, 1, 0", "-1, 2, -3", "2, -1, 1"})
    void aHingeTurnsOnlyAboutItsAxisAsItsMotorSays(float x, float y, float z) {
        Vector3f axis = v(x, y, z).normalize();
        long wheel = weight(0, 0, 0),
                joint =
                        lab.world.spawn(Joint.hinge(WORLD, wheel, v(0, 0, 0), v(x, y, z))
                                .motor(2, 1000));
        lab.edit(wheel).impulseAt(5, 3, 1, 0.5f, -0.5f, 0.5f);
        lab.tick(60);
        assertThat(lab.body(wheel).angularVelocity().distance(axis.mul(2, new Vector3f())))
                .isLessThan(1e-3f);
        assertThat(lab.joint(joint).position()).isCloseTo(2, within(0.01f));
        assertThat(turned(wheel, new Vector3f(axis)).distance(axis)).isLessThan(1e-3f);
    }

    @Test
    void aHingesMotorExertsNoMoreThanItsStrength() {
        lab.settings().gravity(0, 0, 0);
        long arm = weight(1, 0, 0);
        lab.world.spawn(Joint.hinge(WORLD, arm, v(0, 0, 0), v(0, 0, 1)).motor(50, 7));
        lab.tick(60);
        assertThat(lab.body(arm).angularVelocity().z())
                .as("7 N m on 1 + 6 kg m²")
                .isCloseTo(1, withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"-0.5, 0.8", "-3.1, 3.1"})
    void aHingeStopsAtBothLimits(float lower, float upper) {
        lab.settings().gravity(0, 0, 0);
        long arm = weight(2, 0, 0);
        long joint = lab.world.spawn(Joint.hinge(WORLD, arm, v(0, 0, 0), v(0, 0, 1))
                .limits(lower, upper)
                .motor(10, 300));
        for (float limit : new float[] {upper, lower}) {
            for (int tick = 0; tick < 120; tick++) {
                lab.tick(1);
                assertThat(lab.joint(joint).position()).isBetween(lower - 0.01f, upper + 0.01f);
            }
            assertThat(lab.position(arm).distance(v(2, 0, 0).rotateZ(limit))).isLessThan(0.005f);
            lab.world.query(JointMut.class).get(joint).motorSpeed(-10);
        }
    }

    @Test
    void aHingesSpringSettlesAtItsTarget() {
        long door = weight(1, 0, 0);
        long joint = lab.world.spawn(
                Joint.hinge(WORLD, door, v(0, 0, 0), v(0, 1, 0)).spring(2, 1).target(1));
        lab.tick(120);
        assertThat(lab.joint(joint).position()).isCloseTo(1, within(0.002f));
    }

    @Test
    void aSliderRunsDownItsRailToItsLimit() {
        Vector3f rail = v(3, -4, 0).normalize();
        long cart = weight(0, 0, 1),
                joint =
                        lab.world.spawn(
                                Joint.slider(WORLD, cart, v(0, 0, 0), rail).limits(-1, 2));
        lab.tick(30);
        assertThat(lab.body(cart).velocity().distance(rail.mul(0.4f * G, new Vector3f())))
                .isLessThan(0.005f);
        lab.tick(90);
        assertThat(lab.position(cart).distance(1.2f, -1.6f, 1)).isLessThan(0.002f);
        assertThat(turned(cart, v(0, 0, 1)).distance(0, 0, 1)).isLessThan(0.002f);
        lab.world.insert(joint, lab.joint(joint).motor(-1.5f, 500));
        lab.tick(60);
        assertThat(lab.body(cart).velocity().dot(rail)).isCloseTo(-1.5f, within(1e-3f));
        lab.tick(90);
        assertThat(lab.joint(joint).position()).isCloseTo(-1, within(0.002f));
    }

    @Test
    void aSlidersWeakMotorOnlySlowsTheFall() {
        long lift = weight(0, 0, 0);
        lab.world.spawn(Joint.slider(WORLD, lift, v(0, 0, 0), v(0, 1, 0)).motor(1, 30));
        lab.tick(60);
        assertThat(lab.body(lift).velocity().y()).isCloseTo(5 - G, within(0.01f));
    }

    @Test
    void aBallJointStaysInItsCone() {
        long arm = weight(2, 0, 0);
        lab.world.spawn(Joint.ball(WORLD, arm, v(0, 0, 0), v(1, 0, 0)).cone(0.6f));
        lab.edit(arm).linearDamping(1.5f);
        lab.edit(arm).impulse(0, 20, 40);
        for (int tick = 0; tick < 600; tick++) {
            lab.tick(1);
            assertThat(lab.position(arm).angle(v(1, 0, 0))).isLessThan(0.61f);
            assertThat(lab.position(arm).length()).isCloseTo(2, within(0.005f));
        }
        assertThat(lab.position(arm).distance(v(2, 0, 0).rotateZ(-0.6f))).isLessThan(0.02f);
    }

    @Test
    void aBallJointsMotorTwistsItToItsLimits() {
        long knob = weight(0, -1, 0);
        long joint = lab.world.spawn(Joint.ball(WORLD, knob, v(0, 0, 0), v(0, 1, 0))
                .limits(-0.3f, 0.7f)
                .motor(1, 20));
        lab.tick(20);
        assertThat(lab.body(knob).angularVelocity().y()).isCloseTo(1, within(1e-3f));
        lab.tick(60);
        assertThat(turned(knob, v(1, 0, 0)).distance(v(1, 0, 0).rotateY(0.7f))).isLessThan(0.002f);
        lab.world.query(JointMut.class).get(joint).motorSpeed(-1);
        lab.tick(90);
        assertThat(turned(knob, v(1, 0, 0)).distance(v(1, 0, 0).rotateY(-0.3f))).isLessThan(0.002f);
    }

    @Test
    void aBallJointsMotorOrSpringHoldsUpAnArm() {
        long strong = weight(1, 0, 0), weak = weight(1, 0, 3), sprung = weight(1, 0, 6);
        lab.world.spawn(Joint.ball(WORLD, strong, v(0, 0, 0), v(1, 0, 0)).motor(0, 6.1f * G));
        lab.world.spawn(Joint.ball(WORLD, weak, v(0, 0, 3), v(1, 0, 0)).motor(0, 5 * G));
        lab.world.spawn(Joint.ball(WORLD, sprung, v(0, 0, 6), v(1, 0, 0)).spring(2, 1));
        lab.tick(120);
        assertThat(lab.position(strong).y()).isGreaterThan(-0.005f);
        assertThat(lab.position(weak).y()).isLessThan(-0.5f);
        assertThat(-lab.position(sprung).y())
                .isCloseTo(6 * G / (7 * (float) Math.pow(4 * Math.PI, 2)), withinPercentage(2));
    }

    @Test
    void aRopeIsSlackUntilItsLengthAndAWinchWindsItIn() {
        long load = weight(0, -1, 0);
        long rope = lab.world.spawn(
                Joint.distance(WORLD, load, v(0, 0, 0), v(0, -1, 0)).limits(0.5f, 3));
        lab.tick(30);
        assertThat(lab.body(load).velocity().y()).isCloseTo(-G / 2, within(1e-3f));
        lab.tick(60);
        assertThat(lab.position(load).y()).isCloseTo(-3, within(0.002f));
        lab.world.insert(rope, lab.joint(rope).motor(-1, 200));
        lab.tick(60);
        assertThat(lab.body(load).velocity().y()).isCloseTo(1, within(1e-3f));
        lab.tick(120);
        assertThat(lab.joint(rope).position()).isCloseTo(0.5f, within(0.002f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 2})
    void aSpringHasItsFrequencyAndSag(float length) {
        long load = weight(0, -length, 0);
        lab.world.spawn(Joint.spring(WORLD, load, v(0, 0, 0), v(0, -length, 0), 1, 0.05f));
        float rest = -length - G / (float) Math.pow(2 * Math.PI, 2);
        List<Integer> crossings = new ArrayList<>();
        for (int tick = 0; tick < 1500; tick++) {
            boolean above = lab.position(load).y() > rest;
            lab.tick(1);
            if (above && lab.position(load).y() <= rest) crossings.add(tick);
        }
        assertThat(crossings.get(5) - crossings.get(0)).isBetween(299, 302);
        assertThat(lab.position(load).y()).isCloseTo(rest, within(0.001f));
    }

    @Test
    void aJointBreaksOnlyAboveItsStrength() {
        long held = weight(0, -1, 0), dropped = weight(3, -1, 0), snapped = weight(8, 0, 0);
        long strong = lab.world.spawn(Joint.fixed(WORLD, held, v(0, 0, 0)).breaksAt(6 * G * 1.2f, NEVER));
        long weak = lab.world.spawn(Joint.fixed(WORLD, dropped, v(3, 0, 0)).breaksAt(6 * G * 0.9f, NEVER));
        long bent = lab.world.spawn(Joint.fixed(WORLD, snapped, v(6, 0, 0)).breaksAt(NEVER, 12 * G * 0.9f));
        lab.tick(60);
        assertThat(lab.events)
                .containsExactly(new JointBroke(weak, WORLD, dropped), new JointBroke(bent, WORLD, snapped));
        assertThat(List.of(lab.world.isAlive(strong), lab.world.isAlive(weak))).containsExactly(true, false);
        assertThat(lab.position(held).y()).isCloseTo(-1, within(0.001f));
        assertThat(lab.position(dropped).y()).isLessThan(-5);
    }

    @Test
    void jointedBodiesCollideOnlyWhenAskedOrOnceFree() {
        lab.settings().gravity(0, 0, 0);
        long a = weight(0, 0, 0), b = weight(0.5f, 0, 0);
        long joint = lab.world.spawn(Joint.slider(a, b, v(0, 0, 0), v(1, 0, 0)));
        lab.tick(30);
        assertThat(lab.events).isEmpty();
        lab.world.query(JointMut.class).get(joint).collide(true);
        lab.tick(60);
        assertThat(lab.joint(joint).position()).isGreaterThan(0.49f);
        lab.world.insert(a, Transform.at(0, 0, 0), UNDAMPED);
        lab.world.insert(b, Transform.at(0.5f, 0, 0), UNDAMPED);
        lab.world.query(JointMut.class).get(joint).collide(false);
        lab.tick(1);
        lab.world.despawn(joint);
        lab.tick(1);
        assertThat(lab.events)
                .extracting(event -> event.getClass().getSimpleName())
                .containsExactly("ContactBegan", "ContactEnded", "ContactBegan");
    }

    @Test
    void aJointWaitsForADisabledEndAndGoesWithADeadOne() {
        long hook = lab.spawn(0, 0, 0, Body.kinematic(), Collider.sphere(0.1f)), load = lab.cube(0, -2, 0);
        long joint = lab.world.spawn(Joint.distance(hook, load, v(0, 0, 0), v(0, -2, 0)));
        lab.tick(60);
        assertThat(lab.body(load).asleep()).isTrue();
        lab.edit(hook).velocity(0, 1, 0);
        lab.tick(60);
        assertThat(lab.position(load).y()).isCloseTo(-1, within(0.002f));
        lab.edit(hook).velocity(0, 0, 0);
        lab.world.setEnabled(hook, false);
        lab.tick(30);
        assertThat(lab.position(load).y()).isLessThan(-1.5f);
        lab.world.setEnabled(hook, true);
        lab.tick(120);
        assertThat(lab.position(load).y()).isCloseTo(-1, within(0.002f));
        lab.world.despawn(hook);
        lab.tick(30);
        assertThat(lab.world.isAlive(joint)).isFalse();
        assertThat(lab.position(load).y()).isLessThan(-2);
    }

    @Test
    void aHingeWorksOnABodyThatIsLockedToAPlane() {
        long arm = lab.spawn(1, 0, 0, Body.dynamic().locks(Body.PLANE_XY).damping(2, 2), Collider.box(2, 0.2f, 0.2f));
        lab.world.spawn(Joint.hinge(WORLD, arm, v(0, 0, 0), v(0, 0, 1)));
        lab.tick(600);
        assertThat(lab.position(arm).distance(0, -1, 0)).isLessThan(0.02f);
    }

    @Test
    void aSlowMotorKeepsItsBodyAwakeUntilItStalls() {
        long hand = lab.spawn(0, 0, 0, Body.dynamic(), Collider.box(1, 0.1f, 0.1f));
        long pivot = lab.world.spawn(Joint.hinge(Entities.NONE, hand, v(0, 0, 0), v(0, 1, 0))
                .motor(0.02f, 5)
                .limits(0, 0.1f));
        lab.tick(240);
        assertThat(lab.joint(pivot).position()).isCloseTo(0.08f, within(0.001f));
        lab.tick(120);
        assertThat(lab.body(hand).asleep()).isTrue();
    }

    @Test
    void aTornJointDrawsTogetherWithoutExploding() {
        lab.settings().gravity(0, 0, 0);
        long a = lab.cube(0, 0, 0), b = lab.cube(1, 0, 0);
        lab.world.spawn(Joint.ball(a, b, v(0.5f, 0, 0), v(1, 0, 0)));
        lab.world.insert(b, Transform.at(40, 9, 0));
        for (int tick = 0; tick < 120; tick++) {
            lab.tick(1);
            assertThat(lab.body(b).velocity().length()).isLessThan(30);
        }
        assertThat(lab.position(a).distance(lab.position(b))).isLessThan(1.05f);
    }
}
