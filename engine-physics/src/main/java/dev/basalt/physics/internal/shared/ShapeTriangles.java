package dev.basalt.physics.internal.shared;

import dev.basalt.math.Maths;
import dev.basalt.physics.Shape;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Capsule;
import dev.basalt.physics.internal.geometry.Compound;
import dev.basalt.physics.internal.geometry.Convex;
import dev.basalt.physics.internal.geometry.Cylinder;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Hull;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.Surface;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Gives shapes as triangles, for those who bake something from a level's colliders. */
public final class ShapeTriangles {
    private static final int SEGMENTS = 16, QUARTER = SEGMENTS / 4;

    private ShapeTriangles() {}

    /** Takes one part of a shape. */
    @FunctionalInterface
    public interface Sink {
        /**
         * Takes triangles, as nine coordinates each.
         *
         * @param solid whether they enclose a convex solid, and are anticlockwise from outside; otherwise they are a
         *     surface with two sides
         */
        void part(float[] triangles, boolean solid);
    }

    /** Returns the least and then the greatest x, y and z of a placed shape. */
    public static float[] bounds(Shape shape, Vector3fc position, Quaternionfc rotation) {
        float[] box = new float[6];
        Geometry.of(shape).bounds(new Pose().set(position, rotation), box, 0);
        return box;
    }

    /**
     * Offers each part of a placed shape. Round ones have 16 sides.
     *
     * @param region least and greatest x, y and z; of a plane, mesh or height field, what is outside may be left out
     */
    public static void visit(Shape shape, Vector3fc position, Quaternionfc rotation, float[] region, Sink sink) {
        visit(Geometry.of(shape), new Pose().set(position, rotation), region, sink);
    }

    private static void visit(Geometry shape, Pose pose, float[] region, Sink sink) {
        if (shape instanceof Compound compound) {
            for (int i = 0; i < compound.parts.length; i++) {
                visit(compound.parts[i], new Pose().compose(pose, compound.poses[i]), region, sink);
            }
            return;
        }
        FloatArrayList out = new FloatArrayList();
        if (shape instanceof Hull hull) {
            faces(hull, out);
        } else if (shape instanceof Cylinder cylinder) {
            float radius = cylinder.fullRadius, half = cylinder.halfHeight;
            lathe(new float[] {0, half, radius, half, radius, -half, 0, -half}, out);
        } else if (shape instanceof Convex round) {
            lathe(profile(round.radius, round instanceof Capsule capsule ? capsule.half : 0), out);
        } else if (shape instanceof Surface surface) {
            IntArrayList found = new IntArrayList();
            surface.query(inFrameOf(pose, region), found);
            float[] corners = new float[9];
            for (int i = 0; i < found.size(); i++) {
                surface.triangle(found.getInt(i), corners);
                out.addElements(out.size(), corners);
            }
        } else {
            float[] b = inFrameOf(pose, region);
            out.addElements(0, new float[] {b[0], 0, b[2], b[0], 0, b[5], b[3], 0, b[5]});
            out.addElements(9, new float[] {b[0], 0, b[2], b[3], 0, b[5], b[3], 0, b[2]});
        }
        float[] placed = out.toFloatArray();
        for (int at = 0; at < placed.length; at += 3) {
            pose.place(placed[at], placed[at + 1], placed[at + 2], placed, at);
        }
        sink.part(placed, shape instanceof Convex);
    }

    private static void faces(Hull hull, FloatArrayList out) {
        int[] start = hull.topology.faceStart(), corners = hull.topology.corners();
        for (int face = 0; face + 1 < start.length; face++) {
            for (int i = start[face] + 1; i + 1 < start[face + 1]; i++) {
                out.addElements(out.size(), hull.vertices, 3 * corners[start[face]], 3);
                out.addElements(out.size(), hull.vertices, 3 * corners[i], 3);
                out.addElements(out.size(), hull.vertices, 3 * corners[i + 1], 3);
            }
        }
    }

    /** Returns the radius and height of each ring of a capsule, from the top. */
    private static float[] profile(float radius, float half) {
        FloatArrayList rings = new FloatArrayList();
        for (int i = 0; i <= QUARTER; i++) {
            rings.add(radius * Maths.sin(i * Maths.TAU / SEGMENTS));
            rings.add(half + radius * Maths.sin((QUARTER - i) * Maths.TAU / SEGMENTS));
        }
        for (int i = half == 0 ? QUARTER - 1 : QUARTER; i >= 0; i--) {
            rings.add(rings.getFloat(2 * i));
            rings.add(-rings.getFloat(2 * i + 1));
        }
        return rings.toFloatArray();
    }

    private static void lathe(float[] rings, FloatArrayList out) {
        for (int upper = 0, lower = 2; lower < rings.length; upper += 2, lower += 2) {
            for (int side = 0; side < SEGMENTS; side++) {
                if (rings[upper] > 0) {
                    ringPoint(rings, upper, side, out);
                    ringPoint(rings, upper, side + 1, out);
                    ringPoint(rings, lower, side, out);
                }
                if (rings[lower] > 0) {
                    ringPoint(rings, upper, side + 1, out);
                    ringPoint(rings, lower, side + 1, out);
                    ringPoint(rings, lower, side, out);
                }
            }
        }
    }

    private static void ringPoint(float[] rings, int at, int side, FloatArrayList out) {
        float angle = side % SEGMENTS * Maths.TAU / SEGMENTS;
        out.add(rings[at] * Maths.cos(angle));
        out.add(rings[at + 1]);
        out.add(rings[at] * Maths.sin(angle));
    }

    private static float[] inFrameOf(Pose pose, float[] region) {
        float[] box = new float[6];
        Boxes.empty(box, 0);
        for (int corner = 0; corner < 8; corner++) {
            float x = region[3 * (corner & 1)] - pose.x,
                    y = region[1 + 3 * (corner >> 1 & 1)] - pose.y,
                    z = region[2 + 3 * (corner >> 2)] - pose.z;
            Boxes.include(pose.backX(x, y, z), pose.backY(x, y, z), pose.backZ(x, y, z), box, 0);
        }
        return box;
    }
}
