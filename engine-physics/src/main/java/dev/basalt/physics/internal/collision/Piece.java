package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Convex;
import dev.basalt.physics.internal.geometry.Cylinder;
import dev.basalt.physics.internal.geometry.Hull;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.Surface;
import dev.basalt.physics.internal.geometry.Topology;

/**
 * A convex shape or a triangle in the frame where a collision is worked out. Its core is the hull of its vertices, and
 * for a cylinder of a disc about each; its surface lies {@code radius} beyond the core.
 */
final class Piece {
    float[] v = new float[0];
    int count;
    float radius;
    float innerRadius;
    float centerX, centerY, centerZ;

    /** Zero for a sphere, a capsule or a cylinder. */
    int faceCount;

    float[] planes = new float[0];
    Topology topology = Topology.TRIANGLE;

    /** The radius of a cylinder's discs, or zero. */
    float disc;
    /** A cylinder's unit axis, and a unit vector across it that turns with it. */
    float axisX, axisY, axisZ, spokeX, spokeY, spokeZ;

    /** Where {@link #support} and {@link #reach} found the extreme. */
    double supportX, supportY, supportZ;

    int extreme;

    private final float[] ownVertices = new float[3 * Hull.MAX_VERTICES];
    private final float[] ownPlanes = new float[4 * Hull.MAX_FACES];

    /** Becomes a shape in its own frame. */
    void set(Convex shape) {
        describe(shape);
        v = shape.vertices;
        if (shape instanceof Hull hull) planes = hull.planes;
        centerX = shape.centerX;
        centerY = shape.centerY;
        centerZ = shape.centerZ;
        axisX = 0;
        axisY = 1;
        axisZ = 0;
        spokeX = 1;
        spokeY = 0;
        spokeZ = 0;
    }

    void set(Convex shape, Pose pose) {
        setVertices(shape, pose);
        if (!(shape instanceof Hull hull)) return;
        float[] from = hull.planes, to = ownPlanes;
        for (int i = 0; i < from.length; i += 4) {
            float x = pose.turnX(from[i], from[i + 1], from[i + 2]),
                    y = pose.turnY(from[i], from[i + 1], from[i + 2]),
                    z = pose.turnZ(from[i], from[i + 1], from[i + 2]);
            to[i] = x;
            to[i + 1] = y;
            to[i + 2] = z;
            to[i + 3] = from[i + 3] + x * pose.x + y * pose.y + z * pose.z;
        }
        planes = to;
    }

    /** Becomes a shape at a pose, without the planes that only contact points need. */
    void setVertices(Convex shape, Pose pose) {
        describe(shape);
        float[] from = shape.vertices, to = ownVertices;
        for (int i = 0; i < from.length; i += 3) pose.place(from[i], from[i + 1], from[i + 2], to, i);
        v = to;
        centerX = pose.x + pose.turnX(shape.centerX, shape.centerY, shape.centerZ);
        centerY = pose.y + pose.turnY(shape.centerX, shape.centerY, shape.centerZ);
        centerZ = pose.z + pose.turnZ(shape.centerX, shape.centerY, shape.centerZ);
        axisX = pose.m01;
        axisY = pose.m11;
        axisZ = pose.m21;
        spokeX = pose.m00;
        spokeY = pose.m10;
        spokeZ = pose.m20;
    }

    private void describe(Convex shape) {
        count = shape.vertices.length / 3;
        radius = shape.radius;
        innerRadius = shape.innerRadius;
        disc = shape instanceof Cylinder cylinder ? cylinder.fullRadius - radius : 0;
        faceCount = 0;
        if (shape instanceof Hull hull) {
            topology = hull.topology;
            faceCount = hull.planes.length / 4;
        }
    }

    void setPoint(float x, float y, float z) {
        v = ownVertices;
        v[0] = x;
        v[1] = y;
        v[2] = z;
        centerX = x;
        centerY = y;
        centerZ = z;
        count = 1;
        faceCount = 0;
        radius = 0;
        disc = 0;
    }

    void setTriangle(Surface surface, int triangle) {
        float[] t = ownVertices, p = ownPlanes;
        surface.triangle(triangle, t);
        v = t;
        planes = p;
        topology = Topology.TRIANGLE;
        count = 3;
        faceCount = 2;
        radius = 0;
        disc = 0;
        innerRadius = Float.MAX_VALUE;
        float ux = t[3] - t[0],
                uy = t[4] - t[1],
                uz = t[5] - t[2],
                wx = t[6] - t[0],
                wy = t[7] - t[1],
                wz = t[8] - t[2];
        float x = uy * wz - uz * wy,
                y = uz * wx - ux * wz,
                z = ux * wy - uy * wx,
                unit = 1 / Maths.sqrt(x * x + y * y + z * z);
        p[0] = x * unit;
        p[1] = y * unit;
        p[2] = z * unit;
        p[3] = p[0] * t[0] + p[1] * t[1] + p[2] * t[2];
        for (int k = 0; k < 4; k++) p[4 + k] = -p[k];
        centerX = t[0] + (ux + wx) * (1 / 3f);
        centerY = t[1] + (uy + wy) * (1 / 3f);
        centerZ = t[2] + (uz + wz) * (1 / 3f);
    }

    /** Returns how far the core reaches along a unit direction, and notes the vertex in {@link #extreme}. */
    float reach(float x, float y, float z) {
        float[] p = v;
        float most = -Float.MAX_VALUE;
        int best = 0;
        for (int i = 0, n = count; i < n; i++) {
            float along = p[3 * i] * x + p[3 * i + 1] * y + p[3 * i + 2] * z;
            if (along > most) {
                most = along;
                best = i;
            }
        }
        extreme = best;
        if (disc == 0) return most;
        float cx = y * axisZ - z * axisY, cy = z * axisX - x * axisZ, cz = x * axisY - y * axisX;
        return most + disc * Maths.sqrt(cx * cx + cy * cy + cz * cz);
    }

    /** Finds the point of the core that lies farthest in any direction. */
    void support(double x, double y, double z) {
        float[] p = v;
        double most = -Double.MAX_VALUE;
        int best = 0;
        for (int i = 0, n = count; i < n; i++) {
            double along = p[3 * i] * x + p[3 * i + 1] * y + p[3 * i + 2] * z;
            if (along > most) {
                most = along;
                best = i;
            }
        }
        extreme = best;
        supportX = p[3 * best];
        supportY = p[3 * best + 1];
        supportZ = p[3 * best + 2];
        if (disc == 0) return;
        double along = (x * axisX + y * axisY + z * axisZ)
                / ((double) axisX * axisX + (double) axisY * axisY + (double) axisZ * axisZ);
        double rx = x - along * axisX,
                ry = y - along * axisY,
                rz = z - along * axisZ,
                squared = rx * rx + ry * ry + rz * rz;
        if (squared <= 1e-20 * along * along) return;
        double scale = disc / Math.sqrt(squared);
        supportX += rx * scale;
        supportY += ry * scale;
        supportZ += rz * scale;
    }

    /** Returns the gap between a face's plane and another piece's core. */
    float gap(int face, Piece other) {
        return -other.reach(-planes[4 * face], -planes[4 * face + 1], -planes[4 * face + 2]) - planes[4 * face + 3];
    }

    float facing(int face, float x, float y, float z) {
        return planes[4 * face] * x + planes[4 * face + 1] * y + planes[4 * face + 2] * z;
    }

    float along(int vertex, float x, float y, float z) {
        return v[3 * vertex] * x + v[3 * vertex + 1] * y + v[3 * vertex + 2] * z;
    }

    /** Returns the face that best faces a direction, among those at the vertex that lies farthest in it. */
    int faceTowards(float x, float y, float z) {
        reach(x, y, z);
        int[] edges = topology.edges();
        int best = 0;
        float most = -2;
        for (int e = 0; e < edges.length; e += 4) {
            if (edges[e] != extreme && edges[e + 1] != extreme) continue;
            for (int side = 2; side < 4; side++) {
                float facing = facing(edges[e + side], x, y, z);
                if (facing > most) {
                    most = facing;
                    best = edges[e + side];
                }
            }
        }
        return best;
    }
}
