package dev.basalt.render.vulkan.internal.lighting;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Projection;
import dev.basalt.math.Maths;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * Fits the sun's shadow maps to slices of a camera's view. Each covers a sphere, whose size does not change as the
 * camera turns, and moves by whole texels: so the edges of shadows never crawl.
 */
final class SunCascades {
    static final int MAX = 4;
    /** The texels at a map's edge that only the filter reads; see shadows.glsl. */
    private static final int MARGIN = 24;
    /** Each slice ends this many times as far from the camera as the one before. */
    private static final float GROWTH = 2.9f;
    /** With two cascades, the first is the larger share that this leaves. */
    private static final float GROWTH_OF_TWO = 5;

    final Vector3f right = new Vector3f();
    final Vector3f up = new Vector3f();
    /** In the sun's space, with the radius in w. */
    final Vector4f[] spheres = new Vector4f[MAX];

    final Matrix4f[] viewpoints = new Matrix4f[MAX];
    /** How far ahead of the camera the last cascade ends. */
    float distance;
    /** How far towards the sun, beyond each sphere, casters are drawn. */
    float reach;

    private final Vector3f centre = new Vector3f();

    SunCascades() {
        Arrays.setAll(spheres, i -> new Vector4f());
        Arrays.setAll(viewpoints, i -> new Matrix4f());
    }

    void fit(ActiveCamera camera, Vector3fc toSun, float shadowDistance, int count, int size) {
        Camera lens = camera.camera();
        distance = Math.min(shadowDistance, Math.max(lens.far(), 1e-3f));
        reach = 4 * shadowDistance;
        if (Math.abs(toSun.y()) < 0.9999f) right.set(0, 1, 0).cross(toSun).normalize();
        else right.set(0, 0, 1).cross(toSun).normalize();
        toSun.cross(right, up);

        boolean perspective = lens.projection() == Projection.PERSPECTIVE;
        // From the axis to a corner: at a distance of 1, or everywhere for an orthographic camera.
        float corner = (perspective ? Maths.tan(lens.fieldOfView() / 2) : lens.height() / 2)
                * Maths.length(1, camera.aspect());
        float near = Math.min(0, lens.near());
        for (int i = 0; i < count; i++) {
            float far = perspective
                    ? distance / Maths.pow(count == 2 ? GROWTH_OF_TWO : GROWTH, count - 1 - i)
                    : Maths.lerp(Math.min(0, lens.near()), distance, (i + 1f) / count);
            // The point of the axis that is as far from the near corners as from the far ones.
            float along = perspective ? Math.min(far, (near + far) / 2 * (1 + corner * corner)) : (near + far) / 2;
            float radius = Maths.length(far - along, perspective ? far * corner : corner);
            camera.forward().mul(along, centre).add(camera.position());
            place(i, toSun, radius * size / (size - 2f * MARGIN), size);
            near = far;
        }
    }

    private void place(int index, Vector3fc toSun, float radius, int size) {
        float texel = 2 * radius / size;
        float x = Math.round(centre.dot(right) / (double) texel) * texel;
        float y = Math.round(centre.dot(up) / (double) texel) * texel;
        float z = Math.round(centre.dot(toSun) / (double) texel) * texel;
        spheres[index].set(x, y, z, radius);
        float depths = 2 * radius + reach;
        viewpoints[index]
                .setColumn(0, new Vector4f(right, -x).div(radius))
                .setColumn(1, new Vector4f(up, -y).div(-radius))
                .setColumn(2, new Vector4f(toSun, radius - z).div(depths))
                .setColumn(3, new Vector4f(0, 0, 0, 1))
                .transpose();
    }
}
