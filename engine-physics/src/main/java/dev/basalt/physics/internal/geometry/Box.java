package dev.basalt.physics.internal.geometry;

/** A box. Bits 0, 1 and 2 of a vertex's index are set on the positive side of X, Y and Z. */
public final class Box extends Hull {
    public final float halfX, halfY, halfZ;

    public Box(float width, float height, float depth) {
        this(
                Identity.of(
                        "box",
                        Require.size("A box's width", width),
                        Require.size("A box's height", height),
                        Require.size("A box's depth", depth)),
                width / 2,
                height / 2,
                depth / 2);
    }

    private Box(Identity identity, float x, float y, float z) {
        super(
                identity,
                corners(x, y, z),
                Topology.BOX,
                new float[] {-1, 0, 0, x, 1, 0, 0, x, 0, -1, 0, y, 0, 1, 0, y, 0, 0, -1, z, 0, 0, 1, z},
                MassSum.centred(8.0 * x * y * z, x * x / 3.0, y * y / 3.0, z * z / 3.0));
        halfX = x;
        halfY = y;
        halfZ = z;
    }

    private static float[] corners(float x, float y, float z) {
        return new float[] {-x, -y, -z, x, -y, -z, -x, y, -z, x, y, -z, -x, -y, z, x, -y, z, -x, y, z, x, y, z};
    }

    @Override
    public void bounds(Pose pose, float[] dest, int at) {
        Boxes.around(
                pose.x,
                pose.y,
                pose.z,
                extent(pose.m00, pose.m01, pose.m02),
                extent(pose.m10, pose.m11, pose.m12),
                extent(pose.m20, pose.m21, pose.m22),
                dest,
                at);
    }

    /** Returns how far the box reaches along a unit direction in its own frame. */
    public float extent(float x, float y, float z) {
        return Math.abs(x) * halfX + Math.abs(y) * halfY + Math.abs(z) * halfZ;
    }

    @Override
    Geometry resized(float factor) {
        return new Box(2 * halfX * factor, 2 * halfY * factor, 2 * halfZ * factor);
    }
}
