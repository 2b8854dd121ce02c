package dev.basalt.physics.internal.debug;

import dev.basalt.asset.Color;
import dev.basalt.graphics.DebugLines;
import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Capsule;
import dev.basalt.physics.internal.geometry.Compound;
import dev.basalt.physics.internal.geometry.Convex;
import dev.basalt.physics.internal.geometry.Cylinder;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Hull;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.Surface;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.joml.Vector3fc;

/** Draws the edges of shapes. */
final class Wireframe {
    /** Planes and triangles are drawn only this far from the viewer, in metres. */
    private static final int RANGE = 40;

    private static final int SEGMENTS = 24;

    private final Pose part = new Pose();
    private final IntArrayList triangles = new IntArrayList();
    private final float[] scratch = new float[9];
    private final float[] ends = new float[6];

    void draw(Geometry shape, Pose pose, Vector3fc viewer, DebugLines lines, Color color) {
        float ex = viewer.x() - pose.x, ey = viewer.y() - pose.y, ez = viewer.z() - pose.z;
        float x = pose.backX(ex, ey, ez), y = pose.backY(ex, ey, ez), z = pose.backZ(ex, ey, ez);
        if (shape instanceof Compound compound) {
            for (int i = 0; i < compound.parts.length; i++) {
                draw(compound.parts[i], part.compose(pose, compound.poses[i]), viewer, lines, color);
            }
        } else if (shape instanceof Hull hull) {
            int[] edges = hull.topology.edges();
            for (int e = 0; e < edges.length; e += 4) edge(hull.vertices, edges[e], edges[e + 1], pose, lines, color);
        } else if (shape instanceof Cylinder cylinder) {
            tube(cylinder.fullRadius, cylinder.halfHeight, pose, lines, color);
        } else if (shape instanceof Convex round) {
            float half = round instanceof Capsule capsule ? capsule.half : 0;
            tube(round.radius, half, pose, lines, color);
            caps(round.radius, half, pose, lines, color);
        } else if (shape instanceof Surface surface) {
            Boxes.around(x, y, z, RANGE, RANGE, RANGE, scratch, 0);
            triangles.clear();
            surface.query(scratch, triangles);
            for (int i = 0; i < triangles.size(); i++) {
                surface.triangle(triangles.getInt(i), scratch);
                for (int corner = 0; corner < 3; corner++) edge(scratch, corner, (corner + 1) % 3, pose, lines, color);
            }
        } else {
            int column = Math.round(x), row = Math.round(z);
            for (int i = -RANGE; i <= RANGE; i++) {
                line(column + i, 0, row - RANGE, column + i, 0, row + RANGE, pose, lines, color);
                line(column - RANGE, 0, row + i, column + RANGE, 0, row + i, pose, lines, color);
            }
        }
    }

    private void tube(float radius, float half, Pose pose, DebugLines lines, Color color) {
        for (int i = 0; i < SEGMENTS; i++) {
            float x = radius * cos(i), z = radius * sin(i), nextX = radius * cos(i + 1), nextZ = radius * sin(i + 1);
            line(x, half, z, nextX, half, nextZ, pose, lines, color);
            if (half == 0) continue;
            line(x, -half, z, nextX, -half, nextZ, pose, lines, color);
            if (i % (SEGMENTS / 4) == 0) line(x, -half, z, x, half, z, pose, lines, color);
        }
    }

    private void caps(float radius, float half, Pose pose, DebugLines lines, Color color) {
        for (int i = 0; i < SEGMENTS; i++) {
            float end = i < SEGMENTS / 2 ? half : -half;
            float out = radius * cos(i),
                    y = end + radius * sin(i),
                    nextOut = radius * cos(i + 1),
                    nextY = end + radius * sin(i + 1);
            line(out, y, 0, nextOut, nextY, 0, pose, lines, color);
            line(0, y, out, 0, nextY, nextOut, pose, lines, color);
        }
    }

    private static float cos(int segment) {
        return Maths.cos(segment * Maths.TAU / SEGMENTS);
    }

    private static float sin(int segment) {
        return Maths.sin(segment * Maths.TAU / SEGMENTS);
    }

    private void edge(float[] v, int a, int b, Pose pose, DebugLines lines, Color color) {
        line(v[3 * a], v[3 * a + 1], v[3 * a + 2], v[3 * b], v[3 * b + 1], v[3 * b + 2], pose, lines, color);
    }

    private void line(
            float ax, float ay, float az, float bx, float by, float bz, Pose pose, DebugLines lines, Color color) {
        pose.place(ax, ay, az, ends, 0);
        pose.place(bx, by, bz, ends, 3);
        lines.line(ends[0], ends[1], ends[2], ends[3], ends[4], ends[5], color);
    }
}
