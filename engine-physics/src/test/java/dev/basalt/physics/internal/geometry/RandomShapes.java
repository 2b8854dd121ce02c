package dev.basalt.physics.internal.geometry;

import dev.basalt.math.Maths;
import dev.basalt.physics.Shape;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Seeded shapes and poses, and measurements of them that share no code with the engine's collisions. */
public final class RandomShapes {
    public static final int KINDS = 5;

    private RandomShapes() {}

    public static Convex convex(Random random, int kind) {
        float a = random.nextFloat(0.2f, 0.8f), b = random.nextFloat(0.3f, 1.5f);
        return (Convex)
                switch (kind) {
                    case 0 -> Shape.sphere(a);
                    case 1 -> Shape.capsule(a, 2 * a + b);
                    case 2 -> Shape.cylinder(a, b);
                    case 3 -> Shape.box(2 * a, b, random.nextFloat(0.3f, 1.5f));
                    default -> Shape.hull(cloud(random, 8 + random.nextInt(24)));
                };
    }

    public static float[] cloud(Random random, int count) {
        float[] points = new float[3 * count];
        for (int i = 0; i < points.length; i++) points[i] = random.nextFloat(-0.7f, 0.7f);
        return points;
    }

    public static Vector3f direction(Random random) {
        return new Vector3f((float) random.nextGaussian(), (float) random.nextGaussian(), (float) random.nextGaussian())
                .normalize();
    }

    public static Quaternionf rotation(Random random) {
        return new Quaternionf(
                        random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }

    /** Returns the triangles of a height field as a mesh. */
    public static Surface asMesh(Surface surface) {
        float[] positions = new float[9 * surface.triangleCount()], triangle = new float[9];
        for (int i = 0; i < surface.triangleCount(); i++) {
            surface.triangle(i, triangle);
            System.arraycopy(triangle, 0, positions, 9 * i, 9);
        }
        return (Surface)
                Shape.mesh(positions, IntStream.range(0, positions.length / 3).toArray());
    }

    public static Surface hills(Random random, int samples, float spacing, float height) {
        float[] heights = new float[samples * samples];
        for (int i = 0; i < heights.length; i++) heights[i] = random.nextFloat() * height;
        return (Surface) Shape.heightField(samples, samples, spacing, heights);
    }

    /** Returns how far the shape reaches along a unit direction in the world. */
    public static float reach(Convex shape, Pose pose, Vector3fc n) {
        Vector3f local = new Vector3f(
                pose.backX(n.x(), n.y(), n.z()), pose.backY(n.x(), n.y(), n.z()), pose.backZ(n.x(), n.y(), n.z()));
        float most = -Float.MAX_VALUE;
        for (int i = 0; i < shape.vertices.length; i += 3) {
            most = Math.max(most, local.dot(shape.vertices[i], shape.vertices[i + 1], shape.vertices[i + 2]));
        }
        if (shape instanceof Cylinder c) most += (c.fullRadius - c.radius) * (float) Math.hypot(local.x, local.z);
        return most + shape.radius + n.dot(pose.x, pose.y, pose.z);
    }

    /** Returns a number that is negative inside, and never more than the distance outside. */
    public static float field(Convex shape, Pose pose, Vector3fc point) {
        Vector3f d = new Vector3f(point).sub(pose.x, pose.y, pose.z);
        Vector3f p = new Vector3f(pose.backX(d.x, d.y, d.z), pose.backY(d.x, d.y, d.z), pose.backZ(d.x, d.y, d.z));
        if (shape instanceof Cylinder c) {
            return Math.max((float) Math.hypot(p.x, p.z) - c.fullRadius, Math.abs(p.y) - c.halfHeight);
        }
        if (shape instanceof Capsule c) return p.distance(0, Maths.clamp(p.y, -c.half, c.half), 0) - c.radius;
        if (!(shape instanceof Hull hull)) return p.length() - shape.radius;
        float most = -Float.MAX_VALUE;
        for (int i = 0; i < hull.planes.length; i += 4) {
            most = Math.max(most, p.dot(hull.planes[i], hull.planes[i + 1], hull.planes[i + 2]) - hull.planes[i + 3]);
        }
        return most;
    }
}
