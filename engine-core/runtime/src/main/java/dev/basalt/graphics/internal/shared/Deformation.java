package dev.basalt.graphics.internal.shared;

/** The pose of a skinned or morphed mesh in this frame. Its arrays are reused. */
public interface Deformation {
    /** Returns three rows for each joint, which take the mesh to its instance's space; empty with no skin. */
    float[] joints();

    /** Returns the weight of each of the mesh's morph targets. */
    float[] weights();

    /** Returns a number that changes whenever the pose does. */
    long revision();
}
