package dev.basalt.render.vulkan.internal.lighting;

import dev.basalt.graphics.internal.shared.LightList;
import dev.basalt.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** The viewpoints of a lamp's shadow maps: one for a narrow spot light, and otherwise the six faces of a cube. */
final class LampShadows {
    /** Beyond this outer angle, one map would spend nearly all of its texels on the cone's rim. */
    private static final float WIDEST_SINGLE = Maths.radians(65);
    /** A map sees this much more than it must, for the filter. */
    private static final float GUARD = 1.1f;

    private final List<Matrix4f> matrices = new ArrayList<>();
    private final Vector3f forward = new Vector3f();
    private final Matrix4f look = new Matrix4f();

    static int faces(LightList.Lamp lamp) {
        return lamp.spot && lamp.outerAngle <= WIDEST_SINGLE ? 1 : 6;
    }

    /** The tangent of half of each map's field of view. */
    static float tangent(LightList.Lamp lamp) {
        return GUARD * (faces(lamp) == 1 ? Maths.tan(Math.max(lamp.outerAngle, 0.01f)) : 1);
    }

    static float near(LightList.Lamp lamp) {
        return Math.min(Math.max(lamp.radius, 0.002f * lamp.range), lamp.range / 2);
    }

    /** Appends a lamp's viewpoints, which stay valid until others are put in the same places of the list. */
    void add(LightList.Lamp lamp, List<Matrix4fc> viewpoints) {
        for (int face = 0; face < faces(lamp); face++) {
            if (faces(lamp) == 1) forward.set(lamp.axis);
            else forward.zero().setComponent(face / 2, face % 2 == 0 ? 1 : -1);
            // As lampAxes in shadows.glsl.
            boolean level = Math.abs(forward.y) < 0.99f;
            look.setLookAlong(forward.x, forward.y, forward.z, 0, level ? 1 : 0, level ? 0 : 1)
                    .translate(-lamp.position.x, -lamp.position.y, -lamp.position.z);

            while (matrices.size() <= viewpoints.size()) matrices.add(new Matrix4f());
            float near = near(lamp);
            float ratio = near / (lamp.range - near);
            float zoom = 1 / tangent(lamp);
            viewpoints.add(matrices.get(viewpoints.size())
                    .zero()
                    .m00(zoom)
                    .m11(-zoom)
                    .m22(ratio)
                    .m32(near + near * ratio)
                    .m23(-1)
                    .mul(look));
        }
    }
}
