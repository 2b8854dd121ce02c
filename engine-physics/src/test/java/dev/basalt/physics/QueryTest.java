package dev.basalt.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.Entities;
import dev.basalt.math.Ray;
import dev.basalt.physics.internal.collision.NarrowPhase;
import dev.basalt.physics.internal.geometry.Beam;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.RandomShapes;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class QueryTest extends Proving {
    private static final Quaternionfc UPRIGHT = new Quaternionf();

    private final Physics physics = world.resource(Physics.class);
    private final Hit hit = new Hit();

    private record Placed(long entity, Geometry shape, Pose pose) {}

    /** Scatters bodies over hills, lets them tumble, removes some, and lists what the components say is where. */
    private List<Placed> scene(Random random) {
        world.spawn(Transform.at(0, -6, 0), Collider.plane());
        world.spawn(Transform.at(-3, -5, 0), Collider.of(RandomShapes.hills(random, 9, 1, 1)));
        world.spawn(
                Transform.at(4, -4, 0).rotated(1, 0, 0, 0.3f),
                Collider.of(RandomShapes.asMesh(RandomShapes.hills(random, 9, 1, 1))));
        for (int i = 0; i < 150; i++) {
            Shape shape = RandomShapes.convex(random, i % 5);
            if (i % 7 == 0) {
                shape = Shape.compound(shape, RandomShapes.convex(random, i % 3).at(0.8f, 0.2f, 0));
            }
            Transform at = new Transform(
                    RandomShapes.direction(random).mul(random.nextFloat(2, 7)).add(0, 3, 0),
                    RandomShapes.rotation(random),
                    new Vector3f(1));
            long entity =
                    world.spawn(at, Collider.of(shape).layers(1 << (i % 3)).trigger(i % 11 == 0));
            if (i % 2 == 0) world.insert(entity, Body.dynamic());
            if (i % 5 == 0) app.tick();
            if (i % 13 == 0) world.despawn(entity);
        }
        app.tick();
        List<Placed> all = new ArrayList<>();
        for (long entity : world.query(ColliderView.class).entities()) {
            Transform at = world.get(entity, Transform.class);
            Collider collider = world.get(entity, Collider.class);
            if (!collider.trigger() && (collider.layers() & 3) != 0) {
                all.add(new Placed(
                        entity, Geometry.of(collider.shape()), new Pose().set(at.position(), at.rotation())));
            }
        }
        return all;
    }

    private static Ray ray(Random random) {
        Vector3f from = RandomShapes.direction(random).mul(5).add(0, 3, 0), along = RandomShapes.direction(random);
        return new Ray().set(from.x, from.y, from.z, along.x, along.y, along.z);
    }

    @Test
    void raysAgreeWithTryingEveryCollider() {
        Random random = new Random(1);
        List<Placed> all = scene(random);
        int hits = 0;
        for (int trial = 0; trial < 3000; trial++) {
            Ray ray = ray(random);
            Vector3fc from = ray.origin(), along = ray.direction();
            Beam beam = new Beam().set(from.x(), from.y(), from.z(), along.x(), along.y(), along.z(), 12);
            long nearest = Entities.NONE;
            for (Placed each : all) {
                if (beam.cast(each.shape, each.pose)) nearest = each.entity;
            }
            if (physics.raycast(ray, 12, QueryFilter.SOLID.mask(3), hit)) hits++;
            assertThat(hit.entity()).isEqualTo(nearest);
            assertThat(hit.distance()).isCloseTo(beam.limit, within(1e-4f));
        }
        assertThat(hits).isBetween(600, 2800);
    }

    @Test
    void overlapsAndCastsAgreeWithTryingEveryColliderAllAlongTheWay() {
        Random random = new Random(2);
        List<Placed> all = scene(random);
        NarrowPhase narrow = new NarrowPhase();
        Overlaps found = new Overlaps();
        int hits = 0;
        for (int trial = 0; trial < 300; trial++) {
            Geometry shape = Geometry.of(
                    trial % 6 == 5
                            ? Shape.compound(
                                    Shape.sphere(0.2f),
                                    Shape.box(0.3f, 0.3f, 0.3f).at(0.5f, 0, 0))
                            : RandomShapes.convex(random, trial % 6).scaled(0.5f));
            Quaternionf turn = RandomShapes.rotation(random);
            Ray ray = ray(random);
            Function<Float, List<Long>> touching = distance -> {
                Pose pose = new Pose().set(ray.at(distance, new Vector3f()), turn);
                return all.stream()
                        .filter(each -> narrow.overlaps(shape, pose, each.shape, each.pose))
                        .map(Placed::entity)
                        .sorted()
                        .toList();
            };
            physics.overlap(shape, ray.origin(), turn, QueryFilter.SOLID.mask(3), found);
            assertThat(IntStream.range(0, found.count()).mapToObj(found::entity).toList())
                    .isEqualTo(touching.apply(0f));
            if (found.count() > 0) continue;
            boolean stopped = physics.cast(shape, turn, ray, 10, QueryFilter.SOLID.mask(3), hit);
            for (float back = hit.distance() - 0.002f; back > 0; back -= 0.2f) {
                assertThat(touching.apply(back)).as("trial %d", trial).isEmpty();
            }
            if (!stopped) continue;
            hits++;
            float beyond = 0.001f / -hit.normal().dot(ray.direction());
            assertThat(touching.apply(hit.distance() + beyond))
                    .as("trial %d", trial)
                    .contains(hit.entity());
        }
        assertThat(hits).isGreaterThan(60);
    }

    @Test
    void aHitTellsWhereAndWhichPart() {
        long pair = world.spawn(
                Transform.at(0, 0, -5),
                Collider.of(Shape.compound(Shape.sphere(1).at(3, 0, 0), Shape.box(2, 2, 2))));
        Ray ahead = new Ray().set(0.5f, 0, 0, 0, 0, -1);
        assertThat(physics.raycast(ahead, Float.POSITIVE_INFINITY, hit)).isTrue();
        assertThat(List.of(hit.entity(), hit.distance(), hit.part())).isEqualTo(List.of(pair, 4f, 1));
        assertThat(hit.point().distance(0.5f, 0, -4) + hit.normal().distance(0, 0, 1))
                .isLessThan(1e-6f);
        assertThat(physics.cast(Shape.sphere(0.25f), UPRIGHT, ahead, 9, QueryFilter.SOLID, hit))
                .isTrue();
        assertThat(hit.distance()).isCloseTo(3.75f, within(2e-4f));
        assertThat(hit.point().distance(0.5f, 0, -4)).isLessThan(1e-5f);
        assertThat(physics.raycast(ahead, 3.9f, hit)).isFalse();
        assertThat(physics.raycast(ahead, 9, QueryFilter.SOLID.ignoring(pair), hit))
                .isFalse();
    }

    @Test
    void triggersTiesAndStartsInsideFollowTheRules() {
        long trigger = world.spawn(Transform.at(0, 3, 0), Collider.box(1, 1, 1).trigger(true));
        long first = block(0, 0, 0, 4, 1, 4);
        block(0, 0, 0, 4, 1, 4);
        Ray down = new Ray().set(0, 5, 0, 0, -1, 0);
        physics.raycast(down, 9, QueryFilter.ALL, hit);
        assertThat(hit.entity()).isEqualTo(trigger);
        physics.raycast(down, 9, hit);
        assertThat(hit.entity()).isEqualTo(first);
        Ray inside = new Ray().set(0, -0.5f, 0, 1, 0, 0);
        assertThat(physics.raycast(inside, 9, hit)).isFalse();
        assertThat(physics.cast(Shape.sphere(0.1f), UPRIGHT, inside, 9, QueryFilter.SOLID, hit))
                .isTrue();
        assertThat(hit.distance()).isZero();
        for (Shape resting : List.of(Shape.sphere(0.5f), Shape.box(1, 1, 1))) {
            assertThat(physics.cast(resting, UPRIGHT, new Ray().set(0, 0.5f, 0, 1, 0, 0), 1, QueryFilter.SOLID, hit))
                    .as("%s slides", resting)
                    .isFalse();
            assertThat(physics.cast(resting, UPRIGHT, new Ray().set(0, 0.5f, 0, 0, -1, 0), 1, QueryFilter.SOLID, hit))
                    .isTrue();
        }
    }

    @Test
    void badQueriesAreRefused() {
        Ray ray = new Ray().set(0, 0, 0, 1, 0, 0);
        assertThatThrownBy(() -> physics.raycast(ray, Float.NaN, hit)).hasMessageContaining("maxDistance");
        assertThatThrownBy(() -> physics.cast(Shape.plane(), UPRIGHT, ray, 1, QueryFilter.ALL, hit))
                .hasMessageContaining("volume");
        assertThatThrownBy(() -> physics.overlap(
                        Shape.sphere(1), new Vector3f(Float.NaN), UPRIGHT, QueryFilter.ALL, new Overlaps()))
                .hasMessageContaining("position");
    }

    @Test
    void aModelsNodesBecomeOneMeshOneHullOrAHullEach() {
        AssetManager assets = world.resource(AssetManager.class);
        ModelData.Mesh cube = new ModelData.Mesh(
                "cube", List.of(new ModelData.Primitive(Meshes.CUBE, Materials.DEFAULT, Map.of())), List.of());
        List<ModelData.Node> nodes = List.of(
                node("base", new Vector3f(0, 1, 0), 2, List.of(1)),
                node("arm", new Vector3f(2, 0, 0), -0.5f, List.of()));
        Asset<ModelData> model = assets.add(
                "crane",
                new ModelData(
                        nodes,
                        List.of(new ModelData.Scene("", List.of(0), Bounds.ZERO)),
                        0,
                        List.of(cube),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of()));
        assertThat(Shape.hulls(model, assets).volume()).isCloseTo(8 + 1, within(1e-4f));
        assertThat(Shape.hull(model, assets).volume()).isCloseTo(8 + 3.5f * (4 + 2 + 1) / 3, within(1e-3f));
        world.spawn(new Transform(), Collider.of(Shape.mesh(model, assets)));
        assertThat(physics.raycast(new Ray().set(4, 5, 0, 0, -1, 0), 9, hit)).isTrue();
        assertThat(hit.point().y()).isCloseTo(1.5f, within(1e-5f));
        assertThat(physics.raycast(new Ray().set(2, 5, 0, 0, -1, 0), 9, hit)).isFalse();
    }

    private static ModelData.Node node(String name, Vector3f at, float scale, List<Integer> children) {
        return new ModelData.Node(
                name,
                new ModelData.Pose(at, UPRIGHT, new Vector3f(scale)),
                children,
                0,
                ModelData.NONE,
                List.of(),
                List.of(),
                List.of(),
                null,
                null);
    }
}
