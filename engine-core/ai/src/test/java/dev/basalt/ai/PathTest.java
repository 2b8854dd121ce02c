package dev.basalt.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.ai.internal.NavMeshes;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathTest extends Fixture {
    private final NavPath path = new NavPath();
    private final Vector3f found = new Vector3f();

    private Vector3f corner(int index) {
        return path.getCorner(Math.floorMod(index, path.count()), new Vector3f());
    }

    @Test
    void overOpenGroundAPathIsAStraightLineAcrossTiles() {
        ground(60);
        assertThat(navigation.findPath(at(-25, -20), at(23, 16), path)).isTrue();
        assertThat(path.count()).isEqualTo(2);
        assertThat(path.length()).isCloseTo(60, within(1e-3f));
        assertThat(corner(0).y).isCloseTo(0, within(1e-3f));
        assertThat(navigation.findPath(at(-25.6f, -25.6f), at(25.6f, 25.6f), path))
                .as("exactly through the tiles' corners")
                .isTrue();
        assertThat(path.count()).isEqualTo(2);
    }

    @Test
    void roundAPillarAPathIsTwoTangentsAndAnArc() {
        ground(30);
        world.spawn(Transform.at(0, 1.5f, 0), Collider.cylinder(4, 3));
        assertThat(navigation.findPath(at(-10, 0), at(10, 0), path)).isTrue();
        double radius = 4.4, shortest = 2 * Math.sqrt(100 - radius * radius) + 2 * radius * Math.asin(radius / 10);
        assertThat((double) path.length()).isCloseTo(shortest, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void amongRandomWallsPathsAreNearlyTheShortestAndKeepClear(int seed) {
        Random random = new Random(seed);
        FloorPlan plan = FloorPlan.random(random, 14, 40);
        ground(40);
        plan.build(this);
        List<Vector3f> places =
                Stream.generate(() -> plan.openPlace(random, 40)).limit(24).toList();
        double[][] shortest = plan.shortest(places, 0.4);
        DoubleSummaryStatistics ratios = new DoubleSummaryStatistics(), clearances = new DoubleSummaryStatistics();
        for (int a = 0; a < places.size(); a++) {
            for (int b = 0; b < places.size(); b++) {
                if (shortest[a][b] < 5) continue;
                assertThat(navigation.findPath(places.get(a), places.get(b), path))
                        .isTrue();
                assertThat(corner(-1).distance(places.get(b))).isLessThan(1e-3f);
                ratios.accept(path.length() / shortest[a][b]);
                for (int i = 1; i < path.count(); i++) clearances.accept(plan.clearance(corner(i - 1), corner(i)));
            }
        }
        assertThat(ratios.getAverage()).isBetween(1.0, 1.01);
        assertThat(ratios.getMax()).isLessThan(1.05);
        assertThat(clearances.getMin()).as("the radius, less a cell").isGreaterThan(0.2);
    }

    @Test
    void aSerpentineIsWalkedFromEndToEnd() {
        ground(24);
        FloorPlan plan = new FloorPlan();
        for (int i = 0; i < 7; i++) {
            plan.walls.add(new java.awt.geom.Rectangle2D.Double(3 * i - 9.2, i % 2 == 0 ? -50 : -8, 0.4, 58));
        }
        plan.build(this);
        assertThat(navigation.findPath(at(-11, -10), at(11, -10), path)).isTrue();
        // Each leg is a diagonal between the ends of two walls, and each turn is nearly a half circle.
        double legs = 6 * Math.hypot(16, 2.6) + 2 * Math.hypot(18, 1.8), turns = 7 * (0.4 + 0.4 * (Math.PI - 0.25));
        assertThat((double) path.length()).isCloseTo(legs + turns, withinPercentage(3));
    }

    @Test
    void aPathToAWalledPlaceEndsAsNearAsItCanAndSaysSo() {
        ground(20);
        wall(3, 0, 0.2f, 30);
        assertThat(navigation.findPath(at(-5, -5), at(7, 2), path)).isFalse();
        assertThat(corner(-1).distance(at(2.5f, 2))).isLessThan(0.25f);
        assertThat(navigation.findPath(at(-5, -5), at(3.3f, 2), path))
                .as("just behind the fence")
                .isFalse();
        assertThat(navigation.findPath(at(-5, -5), at(2.8f, 2), path))
                .as("against the fence")
                .isTrue();
        assertThat(navigation.findPath(at(-5, -5), at(-1e9f, 0), path)).isFalse();
        assertThat(corner(-1).x).isLessThan(-4);
        assertThat(navigation.findPath(at(-50, 0), at(0, 0), path)).isFalse();
        assertThat(path.count()).isZero();
    }

    @Test
    void thereIsNoFloorInsideASolid() {
        ground(20);
        world.spawn(Transform.at(0, 4, 0), Collider.box(10, 8, 10));
        assertThat(navigation.nearest(at(0, 0), 4, found)).isFalse();
        assertThat(navigation.nearest(at(1, 0), 5, found)).isTrue();
        assertThat(found.distance(at(5.4f, 0))).isLessThan(0.25f);
    }

    @ParameterizedTest
    @CsvSource({"0.3,0,true", "0.5,0,false", "0.1,1.7,false", "0.1,1.9,true"})
    void stepsAndHeadroomDecideWhatIsCrossed(float thickness, float underside, boolean passes) {
        ground(12);
        world.spawn(Transform.at(0, underside + thickness / 2, 0), Collider.box(3, thickness, 30));
        assertThat(navigation.findPath(at(-4, 0), at(4, 0), path)).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({"20,true", "44,true", "50,false"})
    void slopesAreCoveredUpToTheLimit(float degrees, boolean covered) {
        world.spawn(Transform.at(0, 0, 0).rotated(0, 0, 1, Maths.radians(degrees)), Collider.plane());
        world.spawn(NavMesh.covering(12, 30, 12));
        float rise = (float) Math.tan(Math.toRadians(degrees));
        assertThat(navigation.findPath(new Vector3f(-4, -4 * rise, 1), new Vector3f(4, 4 * rise, 1), path))
                .isEqualTo(covered);
        if (covered) assertThat(corner(-1).y).isCloseTo(4 * rise, within(0.25f));
    }

    @Test
    void aBridgeAndTheGroundUnderItAreDifferentPlaces() {
        ground(30);
        world.spawn(Transform.at(0, 2.9f, 0), Collider.box(8, 0.2f, 4));
        world.spawn(
                new Transform(), Collider.of(Shape.hull(4, 3, -2, 4, 3, 2, 4, 0, -2, 4, 0, 2, 12, 0, -2, 12, 0, 2)));
        assertThat(navigation.isClear(at(-3, 0), new Vector3f(0, 3, 0))).isFalse();
        assertThat(navigation.isClear(at(0, -6), at(0, 6))).isTrue();
        assertThat(navigation.findPath(at(0, 0), new Vector3f(0, 3.9f, 0), path))
                .isTrue();
        assertThat(corner(-1).y).isCloseTo(3, within(0.03f));
        assertThat(path.length()).as("to the foot of the ramp and back").isBetween(22f, 27f);
    }

    @Test
    void hillsOfAHeightFieldAreFollowed() {
        float[] heights = new float[21 * 21];
        for (int i = 0; i < heights.length; i++) heights[i] = (float) Math.sin((i % 21 - 10) / 3.0);
        world.spawn(Collider.of(Shape.heightField(21, 21, 1, heights)));
        world.spawn(NavMesh.covering(20, 10, 20));
        for (float x = -8; x <= 8; x += 0.7f) {
            assertThat(navigation.nearest(new Vector3f(x, 1, x / 2), 2, found)).isTrue();
            assertThat(found.y).isCloseTo((float) Math.sin(x / 3), within(0.15f));
        }
    }

    @Test
    void everyKindOfStaticShapeBlocksAndNothingElseDoes() {
        ground(12);
        float[] quad = {0, -1, -2, 0, -1, 2, 0, 2, 2, 0, 2, -2};
        for (Shape shape : List.of(
                Shape.sphere(1),
                Shape.capsule(0.5f, 2),
                Shape.cylinder(1, 2),
                Shape.mesh(quad, new int[] {0, 1, 2, 0, 2, 3}),
                Shape.compound(Shape.box(1, 1, 1).at(0, 0, 4), Shape.box(1, 1, 1)))) {
            long solid = world.spawn(Transform.at(0, 1, 0), Collider.of(shape));
            assertThat(navigation.isClear(at(-4, 0), at(4, 0))).as("%s", shape).isFalse();
            world.despawn(solid);
        }
        Collider box = Collider.box(2, 2, 2);
        world.spawn(Transform.at(0, 1, 0), box.trigger(true));
        world.spawn(Transform.at(0, 1, 0), box, Body.dynamic());
        world.spawn(new Transform(), box, new Parent(world.spawn(Transform.at(0, 1, 0), Body.kinematic())));
        world.spawn(Transform.at(0, 1, 0), box, new NavAgent());
        world.setEnabled(world.spawn(Transform.at(0, 1, 0), box), false);
        assertThat(navigation.isClear(at(-4, 0), at(4, 0))).isTrue();
        long holder = world.spawn(Transform.at(0, 1, 4).rotated(0, 1, 0, Maths.HALF_PI));
        world.spawn(Transform.at(4, 0, 0), box, new Parent(holder));
        assertThat(navigation.isClear(at(-4, 0), at(4, 0)))
                .as("a child is where its parent puts it")
                .isFalse();
    }

    @Test
    void eachMeshHasItsOwnAgentAndLayers() {
        ground(12);
        long wide = world.spawn(NavMesh.covering(12, 6, 12).agent(1, 2)),
                ghostly = world.spawn(NavMesh.covering(12, 6, 12).agent(1, 2).mask(1));
        for (float z : new float[] {-5.8f, 5.8f}) {
            world.spawn(Transform.at(0, 1.5f, z), Collider.box(1, 3, 10).layers(2));
        }
        assertThat(navigation.findPath(at(-4, 0), at(4, 0), path)).isTrue();
        assertThat(navigation.on(wide).findPath(at(-4, 0), at(4, 0), path)).isFalse();
        assertThat(navigation.on(ghostly).findPath(at(-4, 0), at(4, 0), path)).isTrue();
        world.despawn(ghostly);
        assertThat(navigation.on(ghostly).findPath(at(-4, 0), at(4, 0), path)).isFalse();
    }

    @Test
    void onlyTheTilesThatAChangeTouchesAreBakedAgain() {
        ground(60);
        NavMeshes meshes = world.resource(NavMeshes.class);
        assertThat(navigation.isClear(at(2, 6), at(10, 6))).isTrue();
        int before = meshes.bakes();
        Snapshot open = world.snapshot();
        wall(6, 6, 1, 1);
        assertThat(navigation.isClear(at(2, 6), at(10, 6))).isFalse();
        assertThat(meshes.bakes()).isEqualTo(before + 1);
        world.restore(open);
        assertThat(navigation.isClear(at(2, 6), at(10, 6))).isTrue();
        world.moveOrigin(1024, 0, 0);
        assertThat(navigation.isClear(at(-1022, 6), at(-1000, 6))).isTrue();
        assertThat(meshes.bakes()).isEqualTo(before + 1);
    }

    @Test
    void aTickSeesTheLevelAsItBeganUnlessItRefreshes() {
        ground(12);
        List<Boolean> clear = new ArrayList<>();
        app.add(Stage.UPDATE, "build", unused -> {
            wall(0, 0, 1, 1);
            clear.add(navigation.isClear(at(-4, 0), at(4, 0)));
            navigation.refresh();
            clear.add(navigation.isClear(at(-4, 0), at(4, 0)));
        });
        tick(1);
        assertThat(clear).containsExactly(true, false);
    }

    @Test
    void randomPointsAreNearAndReachableAndSpreadEvenly() {
        ground(20);
        wall(3, 0, 0.2f, 30);
        Rng rng = new Rng(5);
        int north = 0, inner = 0;
        for (int i = 0; i < 400; i++) {
            assertThat(navigation.randomPoint(at(2.4f, 0), 6, rng, found)).isTrue();
            assertThat(found.x).isLessThan(2.7f);
            assertThat(found.distance(at(2.4f, 0))).isLessThan(6.001f);
            if (found.z < 0) north++;
            if (found.distance(at(2.4f, 0)) < 3) inner++;
        }
        assertThat(north).isBetween(165, 235);
        assertThat(inner).isBetween(70, 130);
        assertThat(navigation.randomPoint(at(0, 0), 5000, rng, found)).isTrue();
    }

    @Test
    void badInputIsRefusedByName() {
        assertThat(navigation.findPath(at(0, 0), at(1, 1), path)).as("no mesh").isFalse();
        world.spawn(new NavMesh());
        assertThat(navigation.nearest(at(0, 0), 100, found)).as("no colliders").isFalse();
        assertThatThrownBy(() -> navigation.findPath(at(0, 0), at(Float.NaN, 0), path))
                .hasMessageContaining("NaN");
        assertThatThrownBy(() -> navigation.nearest(at(0, 0), -1, found)).hasMessageContaining("reach of -1");
        assertThatThrownBy(() -> world.spawn(NavMesh.covering(9000, 10, 9000))).hasMessageContaining("too large");
        assertThatThrownBy(() -> world.spawn(new NavMesh().cellSize(0.001f))).hasMessageContaining("too fine");
        assertThatThrownBy(() -> world.spawn(new NavMesh().agent(0, 1))).hasMessageContaining("agentRadius");
    }
}
