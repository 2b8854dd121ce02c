package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.graphics.internal.shared.Instances;
import java.util.Arrays;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Six planes with unit normals that point inwards. */
final class Frustum {
    static final int PLANES = ActiveCamera.PLANES;

    final Vector4f[] planes = new Vector4f[PLANES];

    Frustum() {
        Arrays.setAll(planes, unused -> new Vector4f());
    }

    void set(ActiveCamera camera) {
        for (int i = 0; i < PLANES; i++) planes[i].set(camera.plane(i));
    }

    /** Takes the volume that a matrix maps to Vulkan's clip space. */
    void set(Matrix4fc m) {
        planes[0].set(m.m03() + m.m00(), m.m13() + m.m10(), m.m23() + m.m20(), m.m33() + m.m30());
        planes[1].set(m.m03() - m.m00(), m.m13() - m.m10(), m.m23() - m.m20(), m.m33() - m.m30());
        planes[2].set(m.m03() + m.m01(), m.m13() + m.m11(), m.m23() + m.m21(), m.m33() + m.m31());
        planes[3].set(m.m03() - m.m01(), m.m13() - m.m11(), m.m23() - m.m21(), m.m33() - m.m31());
        planes[4].set(m.m03() - m.m02(), m.m13() - m.m12(), m.m23() - m.m22(), m.m33() - m.m32());
        planes[5].set(m.m02(), m.m12(), m.m22(), m.m32());
        for (Vector4f plane : planes) {
            // A view with no far plane has no normal there.
            if (!plane.normalize3().isFinite()) plane.set(0, 0, 0, 1);
        }
    }

    /** False if a box of the world lies wholly outside one plane. */
    boolean touches(Vector3fc min, Vector3fc max) {
        for (Vector4f p : planes) {
            float deepest = p.x * (p.x > 0 ? max.x() : min.x())
                    + p.y * (p.y > 0 ? max.y() : min.y())
                    + p.z * (p.z > 0 ? max.z() : min.z());
            if (deepest + p.w < 0) return false;
        }
        return true;
    }

    /** False if an instance's box, whose middle is given, lies wholly outside one plane, or if its matrix has a NaN. */
    boolean touches(int[] words, int at, Vector3fc center, Vector3fc half) {
        for (Vector4f p : planes) {
            float inside = center.dot(p.x, p.y, p.z) + p.w;
            if (inside >= 0) continue;
            float reach = Math.abs(along(words, at, p)) * half.x()
                    + Math.abs(along(words, at + 1, p)) * half.y()
                    + Math.abs(along(words, at + 2, p)) * half.z();
            if (!(inside >= -reach)) return false;
        }
        return true;
    }

    /** A column of the matrix, measured along a plane's normal. */
    private static float along(int[] words, int column, Vector4f plane) {
        return plane.x * Instances.get(words, column)
                + plane.y * Instances.get(words, column + 4)
                + plane.z * Instances.get(words, column + 8);
    }
}
