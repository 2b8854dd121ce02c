package dev.basalt.physics;

import static dev.basalt.physics.Lab.UNDAMPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.Snapshot;
import dev.basalt.math.Maths;
import dev.basalt.physics.internal.Simulation;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that other physics engines have shipped. */
class PitfallsTest {
    private final Lab lab = new Lab();

    @AfterEach
    void close() {
        lab.close();
    }

    @ParameterizedTest
    @CsvSource({
        "boxes, box, 2",
        "boxes, box, 9",
        "boxes, sphere, 2",
        "boxes, sphere, 9",
        "boxes, capsule, 6",
        "mesh, box, 2",
        "mesh, box, 9",
        "mesh, sphere, 2",
        "mesh, sphere, 9",
        "mesh, capsule, 6",
        "field, box, 6",
        "field, sphere, 6"
    })
    void aBodySlidesOverSeamsAsOverOneSurface(String floor, String kind, float speed) {
        if (floor.equals("boxes")) {
            for (int i = 0; i < 24 * 6; i++) {
                lab.world.spawn(Transform.at(i / 6 - 11.5f, -0.5f, i % 6 - 2.5f), Collider.box(1, 1, 1));
            }
        } else {
            lab.world.spawn(
                    Collider.of(floor.equals("mesh") ? grid(24) : Shape.heightField(25, 25, 1, new float[625])));
        }
        Collider collider = switch (kind) {
            case "box" -> Collider.box(0.8f, 0.8f, 0.8f);
            case "sphere" -> Collider.sphere(0.4f);
            default -> Collider.capsule(0.2f, 0.8f);
        };
        Body body = UNDAMPED.velocity(speed, 0, speed / 8).locks(kind.equals("capsule") ? Body.ROTATION : 0);
        long slider = lab.spawn(-9.3f, 0.4f, -1.2f, body, collider.friction(0));
        for (int tick = 0; tick < 120; tick++) {
            lab.tick(1);
            assertThat(lab.position(slider).y()).as("tick %d", tick).isCloseTo(0.4f, within(0.002f));
        }
        assertThat(lab.body(slider).velocity().distance(body.velocity())).isLessThan(0.01f * speed);
        assertThat(lab.body(slider).angularVelocity().length()).isLessThan(0.02f);
        assertThat(lab.position(slider).x()).isCloseTo(-9.3f + 2 * speed, within(0.02f * speed));
    }

    @ParameterizedTest
    @CsvSource({
        "boxes, sphere",
        "boxes, capsule",
        "boxes, cylinder",
        "meshes, sphere",
        "meshes, capsule",
        "meshes, cylinder"
    })
    void aBodyRollsOverSeamsAsOverOneSurface(String floor, String kind) {
        Shape tile = floor.equals("boxes") ? Shape.box(2, 1, 2).at(0, -0.5f, 0) : grid(2);
        for (int i = 0; i < 12; i++) lab.world.spawn(Transform.at(2 * i, 0, 0), Collider.of(tile));
        Collider collider = switch (kind) {
            case "sphere" -> Collider.sphere(0.3f);
            case "capsule" -> Collider.capsule(0.3f, 1.2f);
            default -> Collider.cylinder(0.3f, 0.8f);
        };
        Transform lying = Transform.at(0, 0.3f, 0).rotated(1, 0, 0, Maths.HALF_PI);
        long roller =
                lab.world.spawn(lying, UNDAMPED.velocity(3.7f, 0, 0).angularVelocity(0, 0, -3.7f / 0.3f), collider);
        for (int tick = 0; tick < 300; tick++) {
            lab.tick(1);
            assertThat(lab.position(roller).y()).as("tick %d", tick).isCloseTo(0.3f, within(0.002f));
        }
        assertThat(lab.body(roller).velocity().distance(3.7f, 0, 0)).isLessThan(0.04f);
    }

    private static Shape grid(int cells) {
        int side = cells + 1;
        float[] points = new float[3 * side * side];
        int[] indices = new int[6 * cells * cells];
        for (int i = 0; i < side * side; i++) {
            points[3 * i] = i % side - cells / 2f;
            points[3 * i + 2] = i / side - cells / 2f;
        }
        for (int i = 0; i < cells * cells; i++) {
            int p = i / cells * side + i % cells;
            System.arraycopy(new int[] {p, p + side, p + 1, p + 1, p + side, p + side + 1}, 0, indices, 6 * i, 6);
        }
        return Shape.mesh(points, indices);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "teleport",
                "insert",
                "nudge",
                "shrink",
                "shrinkInPlace",
                "despawn",
                "disable",
                "remove",
                "refilter",
                "trigger",
                "parent"
            })
    void aSleeperWakesWhenItsSupportChanges(String change) {
        long holder = lab.world.spawn(new Transform());
        long support = lab.world.spawn(Transform.at(0, -0.5f, 0), Collider.box(4, 1, 4));
        if (change.equals("parent")) lab.world.insert(support, new Parent(holder));
        long lower = lab.cube(0, 0.5f, 0), upper = lab.cube(0, 1.5f, 0);
        lab.tick(90);
        assertThat(lab.body(upper).asleep()).isTrue();
        alter(change.equals("parent") ? "teleport" : change, change.equals("parent") ? holder : support);
        lab.tick(2);
        assertThat(lab.body(lower).asleep()).isFalse();
        assertThat(lab.body(upper).asleep()).isFalse();
        lab.tick(20);
        assertThat(lab.position(upper).y()).isLessThan(1.495f);
    }

    private void alter(String change, long entity) {
        switch (change) {
            case "teleport" -> lab.world.query(TransformMut.class).get(entity).teleport(50, 0, 0);
            case "insert" -> lab.world.insert(entity, Transform.at(50, 0, 0));
            case "nudge" -> lab.world.query(TransformMut.class).get(entity).translate(0, -0.01f, 0);
            case "shrink" -> lab.world.insert(entity, Collider.box(0.5f, 0.5f, 0.5f));
            case "shrinkInPlace" ->
                lab.world.query(ColliderMut.class).get(entity).shape(Shape.box(0.5f, 0.5f, 0.5f));
            case "despawn" -> lab.world.despawn(entity);
            case "disable" -> lab.world.setEnabled(entity, false);
            case "remove" -> lab.world.remove(entity, Collider.class);
            case "refilter" -> lab.world.query(ColliderMut.class).get(entity).mask(2);
            default -> lab.world.query(ColliderMut.class).get(entity).trigger(true);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "despawn, 10",
        "despawn, 90",
        "disable, 10",
        "disable, 90",
        "refilter, 10",
        "refilter, 90",
        "remove, 90",
        "teleport, 90"
    })
    void aTouchingBodyThatGoesSendsOneEndForEachBegin(String change, int ticks) {
        long ground = lab.ground();
        long zone = lab.world.spawn(Collider.box(3, 3, 3).trigger(true));
        long cube = lab.spawn(0, 0.5f, 0, Body.dynamic().gravityScale(0), Collider.box(1, 1, 1));
        lab.tick(ticks);
        assertThat(lab.events).hasSize(2);
        assertThat(lab.events(TriggerEntered.class)).containsExactly(new TriggerEntered(zone, cube));
        lab.events.clear();
        if (change.equals("teleport")) {
            lab.world.insert(cube, Transform.at(0, 50, 0));
        } else {
            alter(change, cube);
        }
        lab.tick(30);
        assertThat(lab.events).containsExactly(new ContactEnded(ground, cube), new TriggerExited(zone, cube));
    }

    @Test
    void beginsAndEndsAlternateThroughRandomAbuse() {
        Set<List<Long>> touching = new HashSet<>();
        List<Long> all = new ArrayList<>(
                List.of(lab.ground(), lab.world.spawn(Collider.sphere(2).trigger(true))));
        Random random = new Random(3);
        int begins = 0;
        for (int tick = 0; tick <= 900; tick++) {
            if (tick % 4 == 0) all.add(lab.cube(random.nextFloat(-3, 3), 2, random.nextFloat(-3, 3)));
            long victim = all.get(random.nextInt(2, all.size()));
            if (lab.world.isAlive(victim)) abuse(victim, random);
            if (tick == 900) all.forEach(lab.world::despawn);
            // An event type's receiver runs on its own, so each tick's ends are taken apart from its begins.
            lab.tick(1);
            List<List<Long>> began = new ArrayList<>(), ended = new ArrayList<>();
            lab.events(ContactBegan.class).forEach(e -> began.add(List.of(e.a(), e.b())));
            lab.events(TriggerEntered.class).forEach(e -> began.add(List.of(e.trigger(), e.other())));
            lab.events(ContactEnded.class).forEach(e -> ended.add(List.of(e.a(), e.b())));
            lab.events(TriggerExited.class).forEach(e -> ended.add(List.of(e.trigger(), e.other())));
            ended.forEach(pair -> assertThat(touching.remove(pair)).isTrue());
            began.forEach(pair -> assertThat(touching.add(pair)).isTrue());
            begins += began.size();
            lab.events.clear();
        }
        assertThat(begins).isGreaterThan(500);
        assertThat(touching).isEmpty();
        var scene = lab.world.resource(Simulation.class).scene;
        assertThat(scene.bodies.count() + scene.pairs.count() + scene.patches.count())
                .isZero();
    }

    private void abuse(long victim, Random random) {
        switch (random.nextInt(7)) {
            case 0 -> lab.world.despawn(victim);
            case 1 -> lab.world.setEnabled(victim, random.nextBoolean());
            case 2 ->
                lab.world.insert(
                        victim, Collider.sphere(0.5f).layers(random.nextInt(4)).mask(random.nextInt(4)));
            case 3 ->
                lab.world.insert(victim, random.nextBoolean() ? Body.kinematic().velocity(0.1f, 0, 0) : Body.dynamic());
            case 4 -> lab.world.remove(victim, random.nextBoolean() ? Body.class : Collider.class);
            case 5 -> lab.world.insert(victim, Transform.at(random.nextFloat(-3, 3), 1, 0));
            default -> lab.world.insert(victim, Body.dynamic().velocity(0, 4, 0));
        }
    }

    @Test
    void aRestoreWithRestingAndSleepingBodiesContinuesBitForBit() {
        lab.ground();
        long sleeper = 0, restless = 0;
        for (int i = 0; i < 4; i++) {
            sleeper = lab.cube(0, 0.5f + i, 0);
            restless = lab.spawn(5, 0.5f + i, 0, UNDAMPED, Collider.box(1, 1, 1));
        }
        lab.spawn(
                -30,
                0.5f,
                0.2f,
                UNDAMPED.velocity(12, 0, 0),
                Collider.sphere(0.5f).density(4000));
        lab.tick(100);
        assertThat(lab.body(sleeper).asleep()).isTrue();
        assertThat(lab.body(restless).asleep()).isFalse();
        Snapshot snapshot = lab.world.snapshot();
        List<Object> uninterrupted = history(lab);
        assertThat(lab.position(sleeper).y()).isLessThan(3);
        lab.world.restore(snapshot);
        assertThat(history(lab)).isEqualTo(uninterrupted);
        try (Lab other = new Lab(2)) {
            other.world.restore(snapshot);
            assertThat(history(other)).isEqualTo(uninterrupted);
        }
    }

    private static List<Object> history(Lab from) {
        from.events.clear();
        for (int tick = 0; tick < 240; tick++) {
            from.tick(1);
            from.events.add(from.world.hash());
        }
        return List.copyOf(from.events);
    }
}
