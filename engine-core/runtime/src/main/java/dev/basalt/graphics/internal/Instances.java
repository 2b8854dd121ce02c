package dev.basalt.graphics.internal;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.graphics.spi.DrawList;
import org.joml.Vector4fc;

/** Reads the layout of {@link DrawList#instances}: three rows of a world matrix and a tint, from index {@code at}. */
final class Instances {
    static final int FLOATS = DrawList.INSTANCE_FLOATS;
    static final int TINT = 12;

    private Instances() {}

    static boolean isMirrored(float[] m, int at) {
        float determinant = m[at] * (m[at + 5] * m[at + 10] - m[at + 6] * m[at + 9])
                - m[at + 1] * (m[at + 4] * m[at + 10] - m[at + 6] * m[at + 8])
                + m[at + 2] * (m[at + 4] * m[at + 9] - m[at + 5] * m[at + 8]);
        return determinant < 0;
    }

    /** How far the middle of the mesh's box lies inside a plane. */
    static float distance(float[] m, int at, KnownMesh mesh, Vector4fc plane) {
        return along(m, at, plane) * mesh.centerX
                + along(m, at + 1, plane) * mesh.centerY
                + along(m, at + 2, plane) * mesh.centerZ
                + along(m, at + 3, plane)
                + plane.w();
    }

    /** False if the mesh's box lies wholly outside one plane of the view, or if the matrix has a NaN. */
    static boolean inView(float[] m, int at, KnownMesh mesh, ActiveCamera camera) {
        for (int i = 0; i < ActiveCamera.PLANES; i++) {
            Vector4fc plane = camera.plane(i);
            float reach = Math.abs(along(m, at, plane)) * mesh.halfX
                    + Math.abs(along(m, at + 1, plane)) * mesh.halfY
                    + Math.abs(along(m, at + 2, plane)) * mesh.halfZ;
            if (!(distance(m, at, mesh, plane) >= -reach)) return false;
        }
        return true;
    }

    /** A column of the matrix, measured along a plane's normal. */
    private static float along(float[] m, int column, Vector4fc plane) {
        return plane.x() * m[column] + plane.y() * m[column + 4] + plane.z() * m[column + 8];
    }
}
