package dev.basalt.physics;

import static dev.basalt.physics.Lab.G;
import static dev.basalt.physics.Lab.UNDAMPED;
import static dev.basalt.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.physics.internal.Simulation;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransformView;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Sleep, filters, events, and the refusal of bad input. */
class BodiesTest {
    private final Lab lab = new Lab();

    @AfterEach
    void close() {
        lab.close();
    }

    @Test
    void anIslandSleepsAndWakesAsOneAndCostsNothingMeanwhile() {
        lab.ground();
        long lower = lab.cube(0, 0.5f, 0), upper = lab.cube(0, 1.5f, 0), apart = lab.cube(5, 0.5f, 0);
        lab.tick(60);
        var scene = lab.world.resource(Simulation.class).scene;
        assertThat(scene.bodies.awake.size() + scene.pairs.active.size()).isZero();
        lab.edit(upper).impulse(100, 0, 0);
        lab.tick(1);
        assertThat(List.of(
                        lab.body(lower).asleep(),
                        lab.body(upper).asleep(),
                        lab.body(apart).asleep()))
                .containsExactly(false, false, true);
        lab.edit(apart).wake();
        lab.tick(1);
        assertThat(lab.body(apart).asleep()).isFalse();
        lab.tick(90);
        assertThat(lab.events(ContactEnded.class)).isEmpty();
        lab.settings().gravity(0, 1, 0);
        lab.tick(60);
        assertThat(lab.position(apart).y()).isCloseTo(1, within(0.02f));
    }

    @Test
    void aWallThatAppearsInsideASleeperWakesIt() {
        lab.ground();
        long cube = lab.cube(0, 0.5f, 0);
        lab.tick(60);
        lab.world.spawn(Transform.at(0.8f, 1, 0), Collider.box(1, 2, 4));
        lab.tick(60);
        assertThat(lab.position(cube).x()).isLessThan(-0.19f);
    }

    @Test
    void collidersMeetOnlyIfEachIsInTheOthersMask() {
        lab.world.spawn(Collider.plane().layers(2).mask(1 | 4));
        long held = lab.spawn(
                0, 0.5f, 0, Body.dynamic(), Collider.sphere(0.5f).layers(4).mask(2));
        long unseen =
                lab.spawn(2, 0.5f, 0, Body.dynamic(), Collider.sphere(0.5f).layers(8));
        long blind = lab.spawn(4, 0.5f, 0, Body.dynamic(), Collider.sphere(0.5f).mask(1));
        lab.tick(120);
        assertThat(lab.position(held).y()).isGreaterThan(0.49f);
        assertThat(List.of(lab.position(unseen).y(), lab.position(blind).y())).allMatch(y -> y < -15);
    }

    @Test
    void aBeginEventSaysWhereAndHowHard() {
        long ball = lab.spawn(3, 2.5f, 4, Body.dynamic(), Collider.sphere(0.5f)), ground = lab.ground();
        lab.tick(120);
        assertThat(lab.events).hasSize(1);
        ContactBegan event = lab.events(ContactBegan.class).get(0);
        assertThat(event.other(ball)).isEqualTo(ground);
        assertThat(event.among(lab.world.query(BodyView.class))).isEqualTo(ball);
        assertThat(new ContactEnded(ground, ball).among(lab.world.query(BodyView.class)))
                .isEqualTo(ball);
        assertThat(event.among(lab.world.query(JointView.class))).isEqualTo(Entities.NONE);
        assertThat(lab.world.query(BodyView.class).contains(event.other(Entities.NONE)))
                .isFalse();
        assertThat(event.point().distance(3, 0, 4)).isLessThan(0.06f);
        assertThat(event.normal().distance(0, -1, 0)).isLessThan(1e-5f);
        assertThat(event.speed()).isCloseTo((float) Math.sqrt(2 * G * 2), withinPercentage(3));
    }

    @Test
    void aTriggerReportsABodyThatFallsThroughIt() {
        long zone = lab.world.spawn(Collider.box(2, 2, 2).trigger(true));
        long ball = lab.spawn(0, 3, 0, UNDAMPED, Collider.sphere(0.5f));
        lab.tick(90);
        assertThat(lab.events).containsExactly(new TriggerEntered(zone, ball), new TriggerExited(zone, ball));
        assertThat(lab.body(ball).velocity().y()).isCloseTo(-1.5f * G, within(1e-3f));
    }

    @Test
    void aChildColliderFollowsItsParentAndIgnoresIt() {
        lab.settings().gravity(0, 0, 0);
        long carrier = lab.world.spawn(
                new Transform().rotated(0, 1, 0, (float) Math.PI / 2),
                UNDAMPED.velocity(0, 2, 0),
                Collider.sphere(0.5f));
        long beam = lab.world.spawn(
                Transform.at(2, 0, 0),
                new Parent(carrier),
                Collider.box(4, 0.2f, 0.2f).trigger(true));
        long hit = lab.spawn(0, 2, -3.5f, Body.kinematic(), Collider.sphere(0.2f));
        lab.spawn(3.5f, 2, 0, Body.kinematic(), Collider.sphere(0.2f));
        lab.tick(120);
        assertThat(lab.events).containsExactly(new TriggerEntered(beam, hit), new TriggerExited(beam, hit));
    }

    @Test
    void aBodyCanChangeTypeAndBeDisabledForAWhile() {
        long cube = lab.cube(0, 0, 0);
        lab.edit(cube).type(BodyType.STATIC);
        lab.tick(10);
        assertThat(lab.position(cube).y()).isZero();
        lab.edit(cube).type(BodyType.DYNAMIC);
        lab.tick(30);
        lab.world.setEnabled(cube, false);
        lab.tick(30);
        lab.world.setEnabled(cube, true);
        lab.tick(30);
        assertThat(lab.body(cube).velocity().y()).isCloseTo(-G, within(1e-3f));
    }

    @Test
    void theCachesAreRebuiltFromTheComponents() {
        lab.ground();
        long lower = lab.cube(0, 0.5f, 0), upper = lab.cube(0, 1.5f, 0), hung = lab.cube(2, 3, 0);
        lab.world.spawn(Joint.hinge(Entities.NONE, hung, v(2, 5, 0), v(0, 0, 1)));
        lab.tick(20);
        lab.world.resource(Simulation.class).discard();
        lab.tick(120);
        assertThat(lab.position(lower).distance(0, 0.5f, 0)).isLessThan(0.003f);
        assertThat(lab.position(upper).distance(0, 1.5f, 0)).isLessThan(0.003f);
        assertThat(lab.position(hung).distance(2, 3, 0)).isLessThan(0.003f);
    }

    @Test
    void badValuesAreRefusedAtTheCallAndChangeNothing() {
        long cube = lab.cube(0, 0, 0), ground = lab.ground(), bare = lab.world.spawn(new Transform());
        float nan = Float.NaN, endless = Float.POSITIVE_INFINITY;
        String name = "entity " + Entities.describe(cube);
        Collider ball = Collider.sphere(1);
        refused(() -> lab.world.insert(cube, Body.dynamic().velocity(0, nan, 0)), "Body.velocity", name);
        refused(
                () -> lab.world.insert(cube, Body.dynamic().angularVelocity(endless, 0, 0)),
                "Body.angularVelocity",
                name);
        refused(() -> lab.world.insert(cube, Body.dynamic().mass(-1)), "Body.mass", name);
        refused(() -> lab.world.insert(cube, Body.dynamic().damping(nan, 0)), "Body.linearDamping", name);
        refused(() -> lab.world.insert(cube, Body.dynamic().gravityScale(endless)), "Body.gravityScale", name);
        refused(() -> lab.world.insert(cube, ball.density(0)), "Collider.density", name);
        refused(() -> lab.world.insert(cube, ball.friction(-1)), "Collider.friction", name);
        refused(() -> lab.world.insert(cube, ball.restitution(2)), "Collider.restitution", name);
        refused(() -> lab.world.insert(cube, Collider.plane()), "Collider.shape", name);
        refused(() -> lab.world.insert(cube, new Parent(bare)), "Parent", name);
        refused(() -> lab.world.insert(cube, Transform.at(nan, 0, 0)), "Transform.position", name);
        refused(
                () -> lab.world.insert(cube, new Transform(v(0, 0, 0), new Quaternionf(0, 0, 0, 0), v(1, 1, 1))),
                "Transform.rotation",
                name);
        refused(() -> lab.world.insert(ground, Body.dynamic()), "Collider.shape");
        refused(() -> lab.world.spawn(Transform.at(endless, 0, 0), ball), "Transform.position");
        refused(() -> lab.world.spawn(ball, Transform.at(endless, 0, 0)), "Transform.position");
        refused(() -> lab.world.spawn(Body.dynamic(), Collider.plane()), "Collider.shape");
        refused(() -> lab.world.spawn(new Parent(bare), Body.dynamic()), "Parent");
        refused(() -> lab.world.spawn(new Local(), ball), "local");
        refused(() -> lab.edit(cube).impulse(nan, 0, 0), "impulse", name);
        refused(() -> lab.edit(cube).impulseAt(1, 0, 0, nan, 0, 0), "point", name);
        refused(() -> lab.edit(cube).velocity(1, 2, nan), "Body.velocity.z", name);
        refused(() -> lab.edit(cube).mass(-1), "Body.mass", name);
        refused(() -> lab.world.query(ColliderMut.class).get(cube).density(0), "Collider.density", name);
        refused(() -> lab.edit(cube).force(0, endless, 0), "force", name);
        refused(() -> lab.edit(cube).torque(0, 0, nan), "torque", name);
        refused(() -> lab.settings().gravity(0, nan, 0), "Gravity");
        refused(() -> lab.settings().substeps(0), "substeps");
        Joint hinge = Joint.hinge(ground, cube, v(0, 0, 0), v(1, 0, 0));
        refused(() -> Joint.hinge(ground, cube, v(0, 0, 0), v(0, 0, 0)), "axis");
        refused(() -> lab.world.spawn(Joint.fixed(cube, cube, v(0, 0, 0))), "Joint.a");
        refused(() -> lab.world.spawn(Joint.fixed(cube, bare, v(0, 0, 0))), "Joint.b");
        refused(() -> lab.world.spawn(Joint.fixed(cube, ground, v(nan, 0, 0))), "Joint.frameA.position");
        refused(() -> lab.world.spawn(hinge.limits(1, -1)), "Joint.upper");
        refused(() -> lab.world.spawn(hinge.limits(-90, 90)), "Joint.lower");
        refused(() -> lab.world.spawn(hinge.motor(nan, 1)), "Joint.motorSpeed");
        refused(() -> lab.world.spawn(hinge.breaksAt(-1, 1)), "Joint.breakForce");
        lab.world.spawn(Collider.plane());
    }

    private void refused(Runnable call, String... words) {
        long before = lab.world.hash();
        assertThatThrownBy(call::run)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(words);
        assertThat(lab.world.hash()).isEqualTo(before);
    }

    @Test
    void aBadValueWrittenStraightToAColumnStopsTheStepBeforeItSpreads() {
        lab.ground();
        long lower = lab.cube(0, 0.5f, 0), upper = lab.cube(0, 1.5f, 0);
        lab.tick(5);
        Body before = lab.body(lower);
        BodyColumns row = lab.world.query(BodyColumns.class).get(upper);
        row.velocityX()[row.firstRow()] = Float.NaN;
        assertThatThrownBy(() -> lab.tick(1)).hasMessageContainingAll("Body.velocity", Entities.describe(upper));
        assertThat(lab.body(lower)).isEqualTo(before);
    }

    @Test
    void touchingListsWhatHasBegunAndNotEnded() {
        long ground = lab.ground(), zone = lab.world.spawn(Collider.sphere(1).trigger(true));
        long cube = lab.cube(0, 0.5f, 0), beside = lab.cube(1.04f, 0.5f, 0);
        lab.tick(60);
        Physics physics = lab.world.resource(Physics.class);
        Overlaps found = new Overlaps();
        assertThat(physics.touching(cube, found)).isTrue();
        assertThat(found).hasToString(List.of(ground, zone).toString());
        lab.world.despawn(cube);
        assertThat(physics.touching(cube, found)).isFalse();
        physics.touching(zone, found);
        assertThat(found).hasToString(List.of(beside).toString());
    }

    @Test
    void aChildColliderStandsWhereItsWorldTransformSays() {
        long top = lab.world.spawn(Transform.at(1, 2, 3).rotated(1, 2, 3, 1));
        long child = lab.world.spawn(
                new Parent(top),
                Transform.at(0, 4, 0).rotated(0, 0, 1, 2),
                Collider.of(Shape.sphere(0.1f).at(3, 2, 1)));
        long marker = lab.world.spawn(new Parent(child), Transform.at(3, 2, 1));
        lab.tick(1);
        WorldTransformView place = lab.world.query(WorldTransformView.class).get(marker);
        Vector3fc at = v(place.positionX(), place.positionY(), place.positionZ());
        Overlaps found = new Overlaps();
        lab.world.resource(Physics.class).overlap(Shape.sphere(0.01f), at, new Quaternionf(), QueryFilter.ALL, found);
        assertThat(found.contains(child)).isTrue();
    }
}
