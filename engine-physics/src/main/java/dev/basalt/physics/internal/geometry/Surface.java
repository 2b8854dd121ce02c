package dev.basalt.physics.internal.geometry;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Triangles that know their neighbours. */
public abstract sealed class Surface extends Geometry permits TriangleMesh, HeightField {
    /** The sine of the angle by which a neighbour may rise in front of a contact without hiding it. */
    public static final float HIDING_SLOPE = 0.002f;

    final float[] box;

    Surface(Identity identity, float[] box) {
        super(
                identity,
                new MassSum(),
                0,
                Maths.length(Math.max(-box[0], box[3]), Math.max(-box[1], box[4]), Math.max(-box[2], box[5])));
        this.box = box;
    }

    public abstract int triangleCount();

    /** Appends the triangles that may touch a box in the surface's frame. */
    public abstract void query(float[] region, IntArrayList out);

    /**
     * Offers a target the triangles that a widened beam may touch.
     *
     * @param region the box around the whole beam
     */
    public abstract void sweep(Beam beam, float[] region, IntArrayList scratch, AabbTree.Target target);

    /** Stores the nine coordinates of a triangle. */
    public abstract void triangle(int triangle, float[] dest);

    /** Stores the far vertex of the triangle across the edge from a corner to the next, if there is one. */
    public abstract boolean wing(int triangle, int corner, float[] dest);

    /** Returns whether any vertex joined to a corner stands out further in a direction. */
    public abstract boolean cornerHidden(int triangle, int corner, float nx, float ny, float nz);

    @Override
    public final void bounds(Pose pose, float[] dest, int at) {
        pose.placeBox(box, dest, at);
    }

    /** Returns whether a step along the surface leads in the direction of a unit normal. */
    static boolean rises(float x, float y, float z, float nx, float ny, float nz) {
        float rise = x * nx + y * ny + z * nz;
        return rise > 0 && rise * rise > HIDING_SLOPE * HIDING_SLOPE * (x * x + y * y + z * z);
    }
}
