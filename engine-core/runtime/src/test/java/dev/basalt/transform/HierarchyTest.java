package dev.basalt.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchyTest {
    private final App app = App.start(
            game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(3).validate(true));
    private final World world = app.world();
    private final Hierarchy hierarchy = world.resource(Hierarchy.class);
    private final Query<TransformMut> transforms =
            world.query(TransformMut.class).includeDisabled();

    @AfterEach
    void close() {
        app.close();
    }

    private float worldX(long entity) {
        return world.get(entity, WorldTransform.class).position().x();
    }

    private float shownX(long entity, float alpha) {
        return world.query(WorldTransformView.class)
                .get(entity)
                .getInterpolated(alpha, new Matrix4x3f())
                .m30();
    }

    private Matrix4x3f byJoml(long entity) {
        Transform local = world.get(entity, Transform.class);
        Matrix4x3f matrix = new Matrix4x3f().translationRotateScale(local.position(), local.rotation(), local.scale());
        return world.has(entity, Parent.class)
                ? byJoml(world.get(entity, Parent.class).id()).mul(matrix)
                : matrix;
    }

    private static Transform somePose(Random random) {
        return Transform.at(random.nextFloat(), random.nextFloat(), random.nextFloat())
                .rotated(random.nextFloat() + 0.1f, random.nextFloat(), random.nextFloat(), 6 * random.nextFloat())
                .scaled(0.8f + 0.3f * random.nextFloat(), random.nextInt(9) == 0 ? -1 : 1, 1);
    }

    private void editAtRandom(Random random, long entity, long other) {
        if (!world.isAlive(entity) || !world.isAlive(other)) return;
        switch (random.nextInt(12)) {
            case 0 -> world.despawn(entity);
            case 1 -> world.remove(entity, Parent.class);
            case 2 -> world.setEnabled(entity, random.nextBoolean());
            case 3 -> world.insert(entity, somePose(random));
            case 4, 5 -> world.spawn(somePose(random), new Parent(entity));
            case 6 -> {
                if (entity != other
                        && Arrays.stream(hierarchy.descendants(entity)).noneMatch(below -> below == other)) {
                    world.insert(entity, new Parent(other));
                }
            }
            case 7 -> transforms.get(entity).rotate(0, 0, 1, 0.3f);
            default -> transforms.get(entity).set(somePose(random));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void randomForestsAgreeWithJomlThroughEditsAndRestores(long seed) {
        Random random = new Random(seed);
        List<Long> spawned = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            boolean root = i == 0 || random.nextInt(3) == 0;
            spawned.add(
                    root
                            ? world.spawn(somePose(random))
                            : world.spawn(somePose(random), new Parent(spawned.get(random.nextInt(i)))));
        }
        app.add(Stage.UPDATE, "edit", world -> {
            Random inTick = new Random(seed * 1000 + world.tick());
            long[] all = transforms.entities();
            for (int i = world.tick() % 4 == 0 ? 300 : 3; i > 0; i--) {
                editAtRandom(inTick, all[inTick.nextInt(all.length)], all[inTick.nextInt(all.length)]);
            }
        });
        Snapshot snapshot = new Snapshot();
        for (int tick = 0; tick < 20; tick++) {
            if (tick == 10) world.snapshot(snapshot);
            app.tick();
            for (WorldTransformView placed :
                    world.query(WorldTransformView.class).includeDisabled()) {
                assertThat(placed.getMatrix(new Matrix4x3f()).equals(byJoml(placed.entity()), 1e-3f))
                        .as("entity %d", placed.entity())
                        .isTrue();
            }
        }
        long hash = world.hash();
        world.restore(snapshot);
        for (int tick = 10; tick < 20; tick++) app.tick();
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void sweepingAndWalkingGiveTheSameBits() {
        Random random = new Random(5);
        long[] nodes = new long[8000];
        for (int i = 0; i < nodes.length; i++) nodes[i] = world.spawn(somePose(random));
        // Children get their rows in a shuffled order, so many come before their parents.
        List<Integer> order =
                new ArrayList<>(IntStream.range(200, nodes.length).boxed().toList());
        Collections.shuffle(order, random);
        for (int i : order) world.insert(nodes[i], new Parent(nodes[random.nextInt(i)]));
        for (int i = 0; i < nodes.length; i += 7) world.setEnabled(nodes[i], i < 4000);
        // And one tree has its rows together, with parents first.
        List<Long> tidy = new ArrayList<>(List.of(world.spawn(somePose(random))));
        for (int i = 0; i < 40; i++) tidy.add(world.spawn(somePose(random), new Parent(tidy.get(i / 3))));
        app.tick();
        transforms.get(tidy.get(0)).translate(1, 0, 0);
        transforms.get(nodes[199]).rotate(1, 0, 0, 1);
        transforms.get(nodes[500]).teleport(1, 2, 3);
        Snapshot before = world.snapshot();
        app.tick();
        long walked = world.hash();
        world.restore(before);
        transforms.forEach(touched -> {});
        app.tick();
        assertThat(world.hash()).isEqualTo(walked);
    }

    @Test
    void noFrameShowsASpawnOrATeleportOnTheWay() {
        long parent = world.spawn(Transform.at(0, 0, 0));
        long child = world.spawn(Transform.at(1, 0, 0), new Parent(parent));
        long[] late = new long[1];
        app.add(Stage.UPDATE, "move", world -> {
            if (world.tick() == 2) transforms.get(parent).teleport(100, 0, 0);
            if (world.tick() == 2) late[0] = world.spawn(Transform.at(50, 0, 0));
            if (world.tick() == 2) transforms.get(late[0]).translate(1, 0, 0);
            transforms.get(parent).translate(2, 0, 0);
        });
        assertThat(shownX(child, 0)).isEqualTo(1);
        app.tick();
        app.tick();
        assertThat(shownX(child, 0.5f)).isEqualTo(4);
        app.tick();
        assertThat(List.of(shownX(parent, 0), shownX(child, 0), shownX(late[0], 0)))
                .containsExactly(102f, 103f, 51f);
        app.tick();
        assertThat(shownX(child, 0.5f)).isEqualTo(104);
        transforms.get(parent).teleport(-100, 0, 0);
        app.tick();
        assertThat(shownX(child, 0)).isEqualTo(-97);
    }

    @Test
    void oneChildsTeleportLeavesItsSiblingsInterpolated() {
        long parent = world.spawn(new Transform());
        long[] children = world.spawnBatch(3, new Parent(parent));
        app.tick();
        transforms.get(parent).translate(2, 0, 0);
        transforms.get(children[1]).teleport(new Vector3f(10, 0, 0));
        app.tick();
        assertThat(Arrays.stream(children).mapToObj(child -> shownX(child, 0.5f)))
                .containsExactly(1f, 12f, 1f);
    }

    @Test
    void aFastSpinKeepsItsSizeBetweenTicks() {
        long wheel = world.spawn(new Transform().scaled(2));
        app.tick();
        transforms.get(wheel).rotate(0, 1, 0, Maths.HALF_PI);
        app.tick();
        Matrix4x3f shown = world.query(WorldTransformView.class).get(wheel).getInterpolated(0.5f, new Matrix4x3f());
        assertThat(shown.equals(new Matrix4x3f().rotateY(Maths.PI / 4).scale(2), 1e-5f))
                .isTrue();
    }

    @Test
    void aLocalChildFollowsTheInterpolatedParentAndGoesWithIt() {
        long hero = world.spawn(new Transform());
        long camera = world.spawn(new Local(), Transform.at(0.5f, 0, 0), new Parent(hero));
        long lamp = world.spawn(new Local(), Transform.at(0.25f, 0, 0), new Parent(camera));
        app.tick();
        transforms.get(hero).translate(8, 0, 0);
        app.advance(25_000_000);
        assertThat(worldX(lamp)).isEqualTo(4.75f);
        world.despawn(hero);
        app.frame();
        assertThat(world.isAlive(camera) || world.isAlive(lamp)).isFalse();
    }

    @Test
    void aVeryLongChainMovesAndDespawnsWithoutRecursion() {
        long root = world.spawn(new Transform());
        long tip = root;
        for (int i = 0; i < 30_000; i++) tip = world.spawn(Transform.at(1, 0, 0), new Parent(tip));
        transforms.get(root).translate(5, 0, 0);
        app.tick();
        assertThat(worldX(tip)).isEqualTo(30_005);
        world.despawn(root);
        assertThat(transforms.count()).isZero();
    }

    @Test
    void disablingReachesDescendantsAndEnablingSparesThoseDisabledOnTheirOwn() {
        long root = world.spawn(new Transform());
        long child = world.spawn(new Parent(root));
        long grandchild = world.spawn(new Parent(child));
        long switchedOff = world.spawn(new Parent(root), new Disabled());
        world.setEnabled(root, false);
        long late = world.spawn(new Parent(child));
        assertThat(world.query(TransformView.class).count()).isZero();
        world.setEnabled(root, true);
        assertThat(world.query(TransformView.class).entities())
                .containsExactlyInAnyOrder(root, child, grandchild, late);
        assertThat(hierarchy.descendants(root)).containsExactly(child, switchedOff, grandchild, late);
    }

    @Test
    void impossibleParentsAreRefusedAndAChildOfTheDeadGoesToo() {
        long root = world.spawn(new Transform());
        long child = world.spawn(new Parent(root));
        assertThatThrownBy(() -> world.insert(root, new Parent(child))).hasMessageContaining("its own ancestor");
        assertThatThrownBy(() -> world.insert(child, new Parent(child))).hasMessageContaining("its own ancestor");
        assertThatThrownBy(() -> world.insert(child, new Parent(Entities.NONE)))
                .hasMessageContaining("needs an entity");
        assertThatThrownBy(() -> world.insert(child, new Parent(world.spawn(new Local()))))
                .hasMessageContaining("child of a local one");
        assertThat(hierarchy.children(root)).containsExactly(child);
        world.despawn(root);
        assertThat(world.isAlive(world.spawn(new Parent(root)))).isFalse();
    }

    @Test
    void viewsTurnAndLookAsJomlDoes() {
        TransformMut transform = transforms.get(world.spawn(Transform.at(1, 2, 3)));
        transform.lookAt(new Vector3f(4, 2, 7));
        assertThat(transform.getForward(new Vector3f()).distance(0.6f, 0, 0.8f)).isLessThan(1e-6f);
        Quaternionf expected = transform.rotation().rotateX(0.7f);
        transform.rotate(1, 0, 0, 0.7f);
        assertThat(transform.rotation().equals(expected, 1e-6f)).isTrue();
        assertThat(transform.getUp(new Vector3f()).distance(expected.transform(new Vector3f(0, 1, 0))))
                .isLessThan(1e-6f);
        assertThat(transform.getRight(new Vector3f()).distance(expected.transform(new Vector3f(1, 0, 0))))
                .isLessThan(1e-6f);
    }
}
