package dev.basalt.physics.internal.geometry;

/** A convex polyhedron. */
public sealed class Hull extends Convex permits Box {
    public static final int MAX_VERTICES = 64;
    public static final int MAX_FACES = 2 * MAX_VERTICES;

    public final Topology topology;
    /** The outward unit normal of each face, then its distance from the origin. */
    public final float[] planes;

    /** The points that it was built from. Building again from its own vertices would number them differently. */
    final float[] source;

    Hull(Identity identity, float[] vertices, Topology topology, float[] planes, float[] source) {
        this(identity, vertices, topology, planes, mass(vertices, topology), source);
    }

    Hull(Identity identity, float[] vertices, Topology topology, float[] planes, MassSum mass) {
        this(identity, vertices, topology, planes, mass, vertices);
    }

    private Hull(Identity identity, float[] vertices, Topology topology, float[] planes, MassSum mass, float[] source) {
        super(identity, mass, depth(planes, mass), reach(vertices, mass), vertices, 0);
        this.topology = topology;
        this.planes = planes;
        this.source = source;
    }

    private static MassSum mass(float[] vertices, Topology topology) {
        MassSum sum = new MassSum();
        int[] start = topology.faceStart(), corners = topology.corners();
        for (int f = 0; f < topology.faceCount(); f++) {
            for (int i = start[f] + 2; i < start[f + 1]; i++) {
                sum.addTetrahedron(vertices, 3 * corners[start[f]], 3 * corners[i - 1], 3 * corners[i]);
            }
        }
        return sum;
    }

    private static float depth(float[] planes, MassSum mass) {
        float depth = Float.MAX_VALUE;
        for (int i = 0; i < planes.length; i += 4) {
            depth = Math.min(
                    depth,
                    planes[i + 3]
                            - planes[i] * mass.center(0)
                            - planes[i + 1] * mass.center(1)
                            - planes[i + 2] * mass.center(2));
        }
        return depth;
    }

    @Override
    public void bounds(Pose pose, float[] dest, int at) {
        float[] v = vertices;
        float minX = Float.MAX_VALUE, minY = minX, minZ = minX, maxX = -minX, maxY = maxX, maxZ = maxX;
        for (int i = 0; i < v.length; i += 3) {
            float x = pose.turnX(v[i], v[i + 1], v[i + 2]),
                    y = pose.turnY(v[i], v[i + 1], v[i + 2]),
                    z = pose.turnZ(v[i], v[i + 1], v[i + 2]);
            minX = Math.min(minX, x);
            minY = Math.min(minY, y);
            minZ = Math.min(minZ, z);
            maxX = Math.max(maxX, x);
            maxY = Math.max(maxY, y);
            maxZ = Math.max(maxZ, z);
        }
        dest[at] = pose.x + minX;
        dest[at + 1] = pose.y + minY;
        dest[at + 2] = pose.z + minZ;
        dest[at + 3] = pose.x + maxX;
        dest[at + 4] = pose.y + maxY;
        dest[at + 5] = pose.z + maxZ;
    }

    @Override
    public final boolean raycast(Beam ray) {
        float[] p = planes;
        float x = ray.x, y = ray.y, z = ray.z, dx = ray.dx, dy = ray.dy, dz = ray.dz;
        // Distances are compared by their bits, as in Beam.entry, since which way a face looks cannot be predicted.
        long enter = -1;
        int leave = ray.reach();
        for (int i = 0; i < p.length; i += 4) {
            float height = p[i] * x + p[i + 1] * y + p[i + 2] * z - p[i + 3];
            float approach = -(p[i] * dx + p[i + 1] * dy + p[i + 2] * dz);
            if (approach == 0) {
                if (height > 0) return false;
                continue;
            }
            int distance = Beam.bits(height / approach), leaving = Beam.bits(approach) >> 31;
            enter = Math.max(enter, (long) (distance | leaving) << Integer.SIZE | i);
            leave = Math.min(leave, (distance & leaving) | (~leaving >>> 1));
        }
        int distance = (int) (enter >> Integer.SIZE), face = (int) enter;
        return distance >= 0
                && distance <= leave
                && ray.hit(Float.intBitsToFloat(distance), p[face], p[face + 1], p[face + 2]);
    }

    @Override
    Geometry resized(float factor) {
        return HullBuilder.build(times(vertices, factor));
    }
}
