package dev.basalt.physics.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.physics.Shape;
import java.util.List;
import java.util.Random;
import org.joml.Intersectionf;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ShapeTest {
    @Test
    void massPropertiesAgreeWithCountingPointsInside() {
        Random random = new Random(1);
        for (int kind = 0; kind < RandomShapes.KINDS; kind++) {
            Convex part = RandomShapes.convex(random, kind);
            Quaternionf turn = RandomShapes.rotation(random);
            Geometry shape = Geometry.of(part.rotated(turn).at(0.2f, -0.1f, 0.3f));
            Pose pose = new Pose().set(new Vector3f(0.2f, -0.1f, 0.3f), turn);
            double count = 0, x = 0, aboutY = 0, xz = 0;
            int steps = 90;
            Vector3f p = new Vector3f();
            for (int i = 0; i < steps * steps * steps; i++) {
                p.set(i % steps, i / steps % steps, i / steps / steps)
                        .mul(4f / steps)
                        .sub(2, 2, 2);
                if (RandomShapes.field(part, pose, p) > 0) continue;
                count++;
                x += p.x;
                p.sub(shape.centerX, shape.centerY, shape.centerZ);
                aboutY += p.x * p.x + p.z * p.z;
                xz -= p.x * p.z;
            }
            assertThat(count * Math.pow(4.0 / steps, 3) / shape.volume())
                    .as("%s", part)
                    .isCloseTo(1, within(0.02));
            assertThat(x / count).isCloseTo(shape.centerX, within(0.005));
            assertThat(aboutY / count / shape.iyy).as("%s", part).isCloseTo(1, within(0.02));
            assertThat(xz / count).isCloseTo(shape.ixz, within(0.003));
        }
    }

    @Test
    void twoHalvesWeighAsOneBox() {
        Geometry halves = Geometry.of(Shape.compound(
                Shape.box(1, 2, 3).at(-0.5f, 0, 0), Shape.box(1, 2, 3).at(0.5f, 0, 0)));
        assertThat(halves.volume()).isEqualTo(12);
        assertThat(halves.ixx).isCloseTo((4 + 9) / 12f, within(1e-5f));
        assertThat(halves.izz).isCloseTo((4 + 4) / 12f, within(1e-5f));
    }

    @Test
    void aLatticeOfPointsGivesEightCornersAndSixFacesHoweverItIsTurned() {
        Random random = new Random(2);
        for (int trial = 0; trial < 50; trial++) {
            Quaternionf turn = trial == 0 ? new Quaternionf() : RandomShapes.rotation(random);
            float[] points = new float[3 * 125];
            for (int i = 0; i < 125; i++) {
                int k = (i * 37 + trial) % 125;
                new Pose().set(new Vector3f(3, 2, 1), turn).place(k % 5, k / 5 % 5, k / 25, points, 3 * i);
            }
            Hull hull = (Hull) Shape.hull(points);
            assertThat(hull.vertices).hasSize(24);
            assertThat(hull.topology.faceCount()).isEqualTo(6);
            assertThat(hull.volume()).isCloseTo(64, within(0.01f));
        }
    }

    @Test
    void hullsHoldTheirPointsAndAreClosed() {
        Random random = new Random(3);
        for (int trial = 0; trial < 300; trial++) {
            float[] points = RandomShapes.cloud(random, 8 + random.nextInt(90));
            // Coarse coordinates make many points coincide, or share a line or a plane.
            for (int i = 0; trial % 2 == 0 && i < points.length; i++) points[i] = Math.round(points[i] * 3) / 3f;
            Hull hull = (Hull) Shape.hull(points);
            for (int i = 0; i < points.length; i += 3) {
                assertThat(RandomShapes.field(hull, new Pose(), new Vector3f(points[i], points[i + 1], points[i + 2])))
                        .isLessThan(1e-4f);
            }
            assertThat(hull.vertices.length / 3 - hull.topology.edges().length / 4 + hull.topology.faceCount())
                    .isEqualTo(2);
        }
    }

    @Test
    void aDenseBallKeepsSixtyFourCorners() {
        Random random = new Random(4);
        float[] points = new float[3 * 5000];
        for (int i = 0; i < points.length; i += 3) {
            Vector3f d = RandomShapes.direction(random);
            new Pose().place(d.x, d.y, d.z, points, i);
        }
        Hull hull = (Hull) Shape.hull(points);
        assertThat(hull.vertices).hasSize(3 * 64);
        assertThat(hull.volume()).isBetween(3.6f, 4.19f);
    }

    @Test
    void badNumbersAreRefusedByName() {
        assertThatThrownBy(() -> Shape.sphere(Float.NaN))
                .hasMessageContaining("sphere's radius")
                .hasMessageContaining("NaN");
        assertThatThrownBy(() -> Shape.box(1, 0, 1)).hasMessageContaining("box's height");
        assertThatThrownBy(() -> Shape.cylinder(1, Float.POSITIVE_INFINITY)).hasMessageContaining("cylinder's height");
        assertThatThrownBy(() -> Shape.capsule(1, 1)).hasMessageContaining("twice the radius");
        assertThatThrownBy(() -> Shape.hull(0, 0, 0, 1, 0, 0, 0, 1, 0)).hasMessageContaining("at least 4 points");
        assertThatThrownBy(() -> Shape.hull(new float[12])).hasMessageContaining("at one place");
        assertThatThrownBy(() -> Shape.hull(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3)).hasMessageContaining("on one line");
        assertThatThrownBy(() -> Shape.hull(1, 0, 0, 0, 1, 0, 0, 0, 1, 0.3f, 0.3f, 0.4f))
                .hasMessageContaining("in one plane");
        assertThatThrownBy(() -> Shape.hull(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, Float.NaN, 0))
                .hasMessageContaining("points[10]");
        assertThatThrownBy(() -> Shape.mesh(new float[9], new int[] {0, 1, 3})).hasMessageContaining("indices[2] is 3");
        assertThatThrownBy(() -> Shape.mesh(new float[9], new int[] {0, 1, 2})).hasMessageContaining("with an area");
        assertThatThrownBy(() -> Shape.heightField(3, 3, 1, new float[8])).hasMessageContaining("8 heights");
        assertThatThrownBy(() -> Shape.compound()).hasMessageContaining("at least one part");
        assertThatThrownBy(() -> Shape.sphere(1).rotated(new Quaternionf(0, 0, 0, 0)))
                .hasMessageContaining("rotation");
        assertThatThrownBy(() -> Shape.sphere(1).scaled(0)).hasMessageContaining("scale");
    }

    @Test
    void shapesAreEqualByContent() {
        assertThat(Shape.box(1, 2, 3).at(1, 0, 0))
                .isEqualTo(Shape.box(1, 2, 3).at(1, 0, 0))
                .isNotEqualTo(Shape.box(1, 2, 3).at(0, 1, 0));
        assertThat(Shape.capsule(1, 3).scaled(2)).isEqualTo(Shape.capsule(2, 6)).isNotEqualTo(Shape.cylinder(2, 6));
    }

    @Test
    void raysStopWhereMarchingFirstFindsTheInside() {
        Random random = new Random(5);
        int hits = 0;
        for (int trial = 0; trial < 2000; trial++) {
            Convex shape = RandomShapes.convex(random, trial % RandomShapes.KINDS);
            Pose pose = new Pose().set(RandomShapes.direction(random).mul(0.5f), RandomShapes.rotation(random));
            Vector3f from = RandomShapes.direction(random).mul(4),
                    along = RandomShapes.direction(random).mul(0.5f).sub(from).normalize();
            float t = 0, left = 1;
            while (t < 8 && left > 1e-5f) {
                left = RandomShapes.field(
                        shape, pose, new Vector3f(along).mul(t).add(from));
                t += left;
            }
            Beam ray = new Beam().set(from.x, from.y, from.z, along.x, along.y, along.z, 8);
            assertThat(ray.cast(shape, pose)).as("trial %d", trial).isEqualTo(t < 8);
            if (t >= 8) continue;
            hits++;
            assertThat(ray.limit).isCloseTo(t, within(2e-3f));
            Vector3f normal = new Vector3f(ray.normalX, ray.normalY, ray.normalZ),
                    point = new Vector3f(along).mul(ray.limit).add(from);
            assertThat(RandomShapes.field(shape, pose, normal.mul(0.01f).add(point)))
                    .isCloseTo(0.01f, within(1e-4f));
        }
        assertThat(hits).isBetween(500, 1800);
    }

    @Test
    void raysFindTheNearestOfAllTriangles() {
        Random random = new Random(6);
        Surface field = RandomShapes.hills(random, 12, 0.7f, 1), mesh = RandomShapes.asMesh(field);
        float[] v = new float[9];
        for (int trial = 0; trial < 1000; trial++) {
            Vector3f from = RandomShapes.direction(random).mul(6),
                    along = RandomShapes.direction(random).mul(3).sub(from).normalize();
            float nearest = 20;
            for (int i = 0; i < field.triangleCount(); i++) {
                field.triangle(i, v);
                float t = Intersectionf.intersectRayTriangle(
                        from.x, from.y, from.z, along.x, along.y, along.z, v[0], v[1], v[2], v[3], v[4], v[5], v[6],
                        v[7], v[8], 1e-9f);
                if (t >= 0) nearest = Math.min(nearest, t);
            }
            for (Surface surface : List.of(field, mesh)) {
                Beam ray = new Beam().set(from.x, from.y, from.z, along.x, along.y, along.z, 20);
                surface.raycast(ray);
                assertThat(ray.limit).as("%s, trial %d", surface, trial).isCloseTo(nearest, within(2e-3f));
            }
        }
    }

    @Test
    void raysDownGridLinesDoNotSlipThrough() {
        Surface field = RandomShapes.hills(new Random(7), 11, 0.3f, 1), mesh = RandomShapes.asMesh(field);
        for (int i = 0; i < 19 * 19; i++) {
            for (Surface surface : List.of(field, mesh)) {
                assertThat(surface.raycast(new Beam().set((i % 19 - 9) * 0.15f, 5, (i / 19 - 9) * 0.15f, 0, -1, 0, 9)))
                        .isTrue();
            }
        }
    }
}
