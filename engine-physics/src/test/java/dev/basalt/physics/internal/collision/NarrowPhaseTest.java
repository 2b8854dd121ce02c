package dev.basalt.physics.internal.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.math.Maths;
import dev.basalt.physics.Shape;
import dev.basalt.physics.internal.geometry.Convex;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Hull;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.RandomShapes;
import dev.basalt.physics.internal.geometry.Surface;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class NarrowPhaseTest {
    private static final float MARGIN = 0.02f;

    private final NarrowPhase narrow = new NarrowPhase();
    private final TimeOfImpact impact = new TimeOfImpact();

    private static Pose at(float x, float y, float z) {
        return new Pose().moveTo(x, y, z);
    }

    private static Vector3f normal(Manifolds m, int i) {
        return new Vector3f(m.normals[3 * i], m.normals[3 * i + 1], m.normals[3 * i + 2]);
    }

    /** Returns the pose in which a shape, moved in a line, first touches another. */
    private Pose drop(Geometry moving, Quaternionf q, Vector3f from, Vector3f to, Geometry other, Pose pose) {
        impact.aim(
                moving,
                new float[] {from.x, from.y, from.z, q.x, q.y, q.z, q.w},
                to.x - from.x,
                to.y - from.y,
                to.z - from.z);
        float t = impact.cast(moving, 0, other, pose, 1);
        assertThat(t).isLessThan(1);
        return new Pose().set(new Vector3f(from).lerp(to, t), q);
    }

    @Test
    void everyConvexPairTouchesWhereItsSurfacesDo() {
        Random random = new Random(1);
        int grazing = 0;
        for (int trial = 0; trial < 10_000; trial++) {
            Convex a = RandomShapes.convex(random, trial % 5), b = RandomShapes.convex(random, trial / 5 % 5);
            Pose poseA = new Pose().set(RandomShapes.direction(random).mul(0.01f), RandomShapes.rotation(random));
            Quaternionf q = RandomShapes.rotation(random);
            Vector3f target = poseA.place(a.centerX, a.centerY, a.centerZ, new Vector3f())
                    .sub(q.transform(b.getCenterOfMass(new Vector3f())));
            Pose poseB = drop(b, q, RandomShapes.direction(random).mul(5), target, a, poseA);
            Vector3f n = new Vector3f(impact.normalX, impact.normalY, impact.normalZ),
                    point = new Vector3f(impact.pointX, impact.pointY, impact.pointZ);
            String what = "trial " + trial + ": " + a + " and " + b;
            // A plane between them and a point on both prove that the cast stopped at the first touch.
            assertThat(gap(a, poseA, b, poseB, n)).as(what).isBetween(-1e-3f, 1e-3f);
            assertThat(Math.max(RandomShapes.field(a, poseA, point), RandomShapes.field(b, poseB, point)))
                    .as(what)
                    .isLessThan(1e-3f);

            float shift = trial / 25 % 2 == 0 ? 0.003f : -0.003f;
            poseB.moveTo(poseB.x + shift * n.x, poseB.y + shift * n.y, poseB.z + shift * n.z);
            if (shift > 0) {
                assertThat(narrow.overlaps(a, poseA, b, poseB)).as(what).isFalse();
            }
            Manifolds m = narrow.collide(a, poseA, b, poseB, MARGIN, 0);
            if (m.count == 0) {
                grazing++;
                continue;
            }
            // A face that is grazed, or nearly square to the true normal, may stand in for it, and for the true point.
            boolean standsIn = normal(m, 0).dot(n) < 0.9999f;
            if (normal(m, 0).dot(n) < 0.99f) {
                assertThat(gap(a, poseA, b, poseB, normal(m, 0))).as(what).isGreaterThan(shift - 0.008f);
            }
            assertThat(m.separation(0)).as(what).isCloseTo(shift, within(0.0035f));
            for (int k = 0; k < m.pointCount[0]; k++) {
                point.set(m.points[4 * k], m.points[4 * k + 1], m.points[4 * k + 2]);
                assertThat(Math.max(RandomShapes.field(a, poseA, point), RandomShapes.field(b, poseB, point)))
                        .as(what)
                        .isLessThan(standsIn ? 0.15f : 2 * MARGIN);
            }
        }
        assertThat(grazing).as("contacts taken for seams").isLessThan(20);
    }

    private static float gap(Convex a, Pose poseA, Convex b, Pose poseB, Vector3f n) {
        return -RandomShapes.reach(b, poseB, new Vector3f(n).negate()) - RandomShapes.reach(a, poseA, n);
    }

    @Test
    void deepOverlapsAreLeftByNearlyTheShortestWay() {
        Random random = new Random(2);
        for (int trial = 0; trial < 1000; trial++) {
            Convex a = RandomShapes.convex(random, trial % 5), b = RandomShapes.convex(random, trial / 5 % 5);
            Pose poseA = new Pose().set(new Vector3f(), RandomShapes.rotation(random));
            Pose poseB = new Pose()
                    .set(
                            RandomShapes.direction(random).mul(trial < 25 ? 0 : random.nextFloat(0.5f)),
                            RandomShapes.rotation(random));
            float best = -Float.MAX_VALUE;
            for (int i = 0; i < 500; i++) {
                best = Math.max(best, gap(a, poseA, b, poseB, RandomShapes.direction(random)));
            }
            if (best > -0.15f) continue;
            Manifolds m = narrow.collide(a, poseA, b, poseB, MARGIN, 0);
            String what = "trial " + trial + ": " + a + " and " + b;
            assertThat(m.count).as(what).isEqualTo(1);
            assertThat(narrow.overlaps(a, poseA, b, poseB)).as(what).isTrue();
            assertThat(gap(a, poseA, b, poseB, normal(m, 0))).as(what).isGreaterThan(1.2f * best);
            assertThat(m.separation(0)).as(what).isNegative();
        }
    }

    @Test
    void stackedBoxesKeepFourPointsAndTheirIdsUnderJitter() {
        Random random = new Random(3);
        Geometry box = Geometry.of(Shape.box(2, 2, 2));
        for (float offset : new float[] {0, 1}) {
            Set<Integer> ids = new HashSet<>();
            int cache = 0;
            for (int step = 0; step < 200; step++) {
                Vector3f jitter = RandomShapes.direction(random).mul(1e-4f);
                Pose top = new Pose()
                        .set(offset + jitter.x, 2 + jitter.y, offset + jitter.z, jitter.y, jitter.z, jitter.x, 1);
                Manifolds m = narrow.collide(box, at(0, 0, 0), box, top, MARGIN, cache);
                cache = m.cache;
                assertThat(m.pointCount[0]).isEqualTo(4);
                for (int id : Arrays.copyOf(m.ids, 4)) ids.add(id);
            }
            assertThat(ids).hasSize(4);
        }
    }

    @Test
    void flatSidesRestOnSeveralPoints() {
        Quaternionf lying = new Quaternionf().rotationZ(Maths.HALF_PI);
        Surface flat = RandomShapes.hills(new Random(0), 9, 0.6f, 0);
        for (Shape ground : List.of(
                Shape.plane(),
                Shape.box(9, 1, 9).at(0, -0.5f, 0),
                flat,
                RandomShapes.asMesh(flat),
                Shape.cylinder(4, 1).at(0, -0.5f, 0))) {
            Map.of(
                            Shape.sphere(0.5f),
                            1,
                            Shape.capsule(0.5f, 2).rotated(lying),
                            2,
                            Shape.cylinder(0.5f, 2).rotated(lying),
                            2,
                            Shape.cylinder(0.7f, 1),
                            4,
                            Shape.box(2, 1, 1),
                            4)
                    .forEach((shape, points) -> {
                        Manifolds m = narrow.collide(
                                Geometry.of(shape),
                                at(0.1f, 0.499f, 0.2f),
                                Geometry.of(ground),
                                at(0, 0, 0),
                                MARGIN,
                                0);
                        assertThat(m.count).as("%s on %s", shape, ground).isEqualTo(1);
                        assertThat(m.pointCount[0])
                                .as("%s on %s", shape, ground)
                                .isEqualTo(points);
                        assertThat(m.normals[1]).isCloseTo(-1, within(1e-5f));
                        assertThat(m.separation(0)).isCloseTo(-0.001f, within(1e-5f));
                    });
        }
    }

    @Test
    void nothingButTheTopIsFeltOverFlushSolidsAndInnerEdges() {
        Random random = new Random(4);
        Surface flat = RandomShapes.hills(random, 21, 0.45f, 0);
        Shape block = Shape.box(2, 1, 9),
                blockHull = Shape.hull(((Hull) block).vertices),
                strip = Shape.mesh(new float[] {-1, 0, -4, 1, 0, -4, 1, 0, 4, -1, 0, 4}, new int[] {0, 2, 1, 0, 3, 2});
        List<Shape> grounds = List.of(
                flat,
                RandomShapes.asMesh(flat),
                Shape.compound(block.at(-1, -0.5f, 0), block.at(1, -0.5f, 0)),
                Shape.compound(blockHull.at(-1, -0.5f, 0), blockHull.at(1, -0.5f, 0)),
                Shape.compound(strip.at(-1, 0, 0), strip.at(1, 0, 0)),
                Shape.compound(hollow(2, 1, 9).at(-1, -0.5f, 0), hollow(2, 1, 9).at(1, -0.5f, 0)));
        for (int trial = 0; trial < 5000; trial++) {
            Convex body = RandomShapes.convex(random, trial % 4);
            Geometry ground = Geometry.of(grounds.get(trial / 4 % grounds.size()));
            Pose pose = new Pose()
                    .set(new Vector3f(), new Quaternionf().rotationY(trial % 7 == 0 ? 0 : random.nextFloat(6)));
            pose.moveTo(
                    random.nextFloat(-0.9f, 0.9f),
                    RandomShapes.reach(body, pose, new Vector3f(0, -1, 0)) - random.nextFloat(0.002f),
                    random.nextFloat(-1, 1));
            Manifolds m = narrow.collide(ground, at(0, 0, 0), body, pose, 0.1f, 0);
            assertThat(m.count).isPositive();
            for (int i = 0; i < m.count; i++) {
                assertThat(m.normals[3 * i + 1])
                        .as("trial %d: %s on %s", trial, body, ground)
                        .isGreaterThan(0.99999f);
            }
        }
    }

    @Test
    void hillsHoldEveryShapeThatLandsOnThem() {
        Random random = new Random(5);
        Surface field = RandomShapes.hills(random, 15, 0.8f, 0.7f), mesh = RandomShapes.asMesh(field);
        int missed = 0;
        for (int trial = 0; trial < 4000; trial++) {
            Convex body = RandomShapes.convex(random, trial % 5);
            Surface ground = trial % 2 == 0 ? field : mesh;
            Vector3f from = new Vector3f(random.nextFloat(-3, 3), 4, random.nextFloat(-3, 3));
            Pose pose = drop(
                    body, RandomShapes.rotation(random), from, new Vector3f(from).sub(0, 6, 0), ground, at(0, 0, 0));
            assertThat(narrow.overlaps(ground, at(0, 0, 0), body, pose.moveTo(pose.x, pose.y + 0.002f, pose.z)))
                    .isFalse();
            Manifolds m =
                    narrow.collide(ground, at(0, 0, 0), body, pose.moveTo(pose.x, pose.y - 0.004f, pose.z), MARGIN, 0);
            float least = 1;
            for (int i = 0; i < m.count; i++) least = Math.min(least, m.separation(i));
            assertThat(least).as("trial %d: %s", trial, body).isGreaterThan(-0.008f);
            if (least > 0.002f) missed++;
        }
        assertThat(missed).isLessThan(40);
    }

    @Test
    void aBodyAgainstATablesSideIsNotLiftedOntoIt() {
        Geometry mesh = Geometry.of(hollow(4, 2, 4));
        for (Shape shape : List.of(Shape.box(1, 2, 1), Shape.capsule(0.5f, 2), Shape.cylinder(0.5f, 2))) {
            for (float z = -2; z <= 2; z += 0.25f) {
                Manifolds m = narrow.collide(mesh, at(0, 0, 0), Geometry.of(shape), at(2.495f, 1.2f, z), MARGIN, 0);
                assertThat(m.count).as("%s at %s", shape, z).isEqualTo(1);
                assertThat(m.normals[0]).isCloseTo(1, within(1e-4f));
            }
        }
    }

    @Test
    void aSunkenBodyIsLiftedOutOfAHeightField() {
        Manifolds m = narrow.collide(
                RandomShapes.hills(new Random(0), 5, 1, 0),
                at(0, 0, 0),
                Geometry.of(Shape.sphere(0.5f)),
                at(0.2f, -2, 0.1f),
                MARGIN,
                0);
        assertThat(m.normals[1]).isEqualTo(1);
        assertThat(m.separation(0)).isCloseTo(-2.5f, within(1e-5f));
    }

    @Test
    void fastSpinningBodiesStopShortOfAThinWallButSlideAlongIt() {
        Random random = new Random(6);
        Geometry wall = Geometry.of(Shape.box(0.05f, 20, 20));
        for (int trial = 0; trial < 1000; trial++) {
            Convex body = RandomShapes.convex(random, trial % 5);
            Quaternionf q = RandomShapes.rotation(random), r = new Quaternionf(q).rotateXYZ(0.4f, 0.3f, 0.5f);
            float[] poses = {-3, 0, 0, q.x, q.y, q.z, q.w, 2, 1, 0, r.x, r.y, r.z, r.w};
            float t = impact.sweep(body, poses, 0, poses, 7, wall, at(0, 0, 0));
            Motion motion = new Motion();
            motion.set(body, poses, 0, poses, 7);
            float front = RandomShapes.reach(body, motion.at(t, null), new Vector3f(1, 0, 0));
            assertThat(front).as("trial %d", trial).isBetween(-0.032f, -0.025f);

            float x = -0.025f - RandomShapes.reach(body, new Pose().set(new Vector3f(), q), new Vector3f(1, 0, 0));
            poses = new float[] {x, 0, 0, q.x, q.y, q.z, q.w, x + 0.002f, 5, 0, q.x, q.y, q.z, q.w};
            assertThat(impact.sweep(body, poses, 0, poses, 7, wall, at(0, 0, 0)))
                    .isEqualTo(TimeOfImpact.MISS);
            poses[7] = 5;
            assertThat(impact.sweep(body, poses, 0, poses, 7, wall, at(0, 0, 0)))
                    .isLessThan(0.3f);
        }
    }

    @Test
    void aFastBodySlidesOntoTheNextPieceOfFlatGround() {
        Random random = new Random(7);
        Shape block = Shape.box(2, 1, 9);
        for (Shape ground : List.of(
                RandomShapes.hills(random, 21, 0.45f, 0),
                Shape.compound(block.at(-1, -0.5f, 0), block.at(1, -0.5f, 0)))) {
            for (int kind = 0; kind < 4; kind++) {
                Convex body = RandomShapes.convex(random, kind);
                float y = RandomShapes.reach(body, new Pose(), new Vector3f(0, -1, 0)) - 0.001f;
                float[] poses = {-1.5f, y, 0, 0, 0, 0, 1, 1.5f, y, 0.3f, 0, 0, 0, 1};
                assertThat(impact.sweep(body, poses, 0, poses, 7, Geometry.of(ground), at(0, 0, 0)))
                        .isEqualTo(TimeOfImpact.MISS);
            }
        }
    }

    private static Shape hollow(float width, float height, float depth) {
        Hull box = (Hull) Shape.box(width, height, depth);
        IntArrayList indices = new IntArrayList();
        int[] c = box.topology.corners();
        for (int i = 0; i < 24; i += 4) {
            indices.addElements(0, new int[] {c[i], c[i + 1], c[i + 2], c[i], c[i + 2], c[i + 3]});
        }
        return Shape.mesh(box.vertices, indices.toIntArray());
    }
}
