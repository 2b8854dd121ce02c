package dev.basalt.camera;

import dev.basalt.ecs.Bundle;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.transform.Transform;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Places a camera so that a box or a sphere fills the picture:
 * {@code world.spawn(Framing.box(min, max).fit(Camera.perspective(), 16f / 9).orbit())}.
 */
public final class Framing {
    private static final float DEFAULT_MARGIN = 0.1f;
    // The near plane, as a part of the subject's radius. Reversed depth loses nothing by its being small.
    private static final float NEAR = 0.01f;

    // The subject is a box grown by a radius, of which one or the other is empty.
    private final Vector3fc centre;
    private final Vector3fc halfSize;
    private final float radius;
    private final float yaw;
    private final float pitch;
    private final float margin;

    /**
     * A camera's settings and place.
     *
     * @param camera the camera that was asked for, with its range, and its height if orthographic, fitted to the
     *     subject
     * @param transform where it stands and looks
     * @param controls the same place as an orbit about the subject's centre
     */
    public record Shot(Camera camera, Transform transform, OrbitControls controls) {
        /** Returns the components of a camera that stays still. */
        public Bundle fixed() {
            return Bundle.of(camera, transform);
        }

        /** Returns the components of a local camera that the player can orbit. */
        public Bundle orbit() {
            return Bundle.of(camera, transform, controls);
        }
    }

    private Framing(Vector3fc centre, Vector3fc halfSize, float radius, float yaw, float pitch, float margin) {
        this.centre = centre;
        this.halfSize = halfSize;
        this.radius = radius;
        this.yaw = yaw;
        this.pitch = pitch;
        this.margin = margin;
    }

    /** Frames the box between two corners. A single point is framed as a sphere of one metre. */
    public static Framing box(Vector3fc min, Vector3fc max) {
        Vector3f halfSize = max.sub(min, new Vector3f()).mul(0.5f);
        if (!halfSize.isFinite() || halfSize.x < 0 || halfSize.y < 0 || halfSize.z < 0) {
            throw new IllegalArgumentException(
                    "Cannot frame a box that is inside out or not finite: " + min + " to " + max);
        }
        return of(min.add(halfSize, new Vector3f()), halfSize, 0);
    }

    /** Frames a sphere. */
    public static Framing sphere(float x, float y, float z, float radius) {
        if (radius < 0 || !Float.isFinite(x + y + z + radius)) {
            throw new IllegalArgumentException(
                    "Cannot frame a sphere of radius " + radius + " at (" + x + ", " + y + ", " + z + ")");
        }
        return of(new Vector3f(x, y, z), new Vector3f(), radius);
    }

    private static Framing of(Vector3fc centre, Vector3fc halfSize, float radius) {
        float grown = halfSize.length() + radius > 0 ? radius : 1;
        return new Framing(
                centre, halfSize, grown, OrbitControls.DEFAULT_YAW, OrbitControls.DEFAULT_PITCH, DEFAULT_MARGIN);
    }

    /** Returns this framing with the camera turned left by {@code yaw} and up by {@code pitch}, in radians. */
    public Framing angles(float yaw, float pitch) {
        return new Framing(centre, halfSize, radius, yaw, pitch, margin);
    }

    /** Returns this framing with another part of the picture left empty: 0.1 at first, and 0 to touch the edges. */
    public Framing margin(float margin) {
        if (!(margin >= 0 && margin < 1)) {
            throw new IllegalArgumentException("A margin runs from 0 to below 1, but got " + margin);
        }
        return new Framing(centre, halfSize, radius, yaw, pitch, margin);
    }

    /** Works out the shot for a camera, and a picture whose width over its height is {@code aspect}. */
    public Shot fit(Camera camera, float aspect) {
        if (!(aspect > 0 && Float.isFinite(aspect))) {
            throw new IllegalArgumentException("An aspect ratio must be above 0 and finite, but got " + aspect);
        }
        Quaternionf rotation = Rotations.yawPitchRoll(yaw, pitch, 0, new Quaternionf());
        boolean perspective = camera.projection() == Projection.PERSPECTIVE;
        float reach = halfSize.length() + radius;
        float slopeY = Maths.tan(camera.fieldOfView() / 2) * (1 - margin);
        float slopeX = slopeY * aspect;

        float distance = perspective ? 0 : 3 * reach;
        float halfHeight = NEAR * reach; // Keeps a picture when a line is seen end on.
        Vector3f corner = new Vector3f();
        for (int signs = 0; signs < 8; signs++) {
            corner.set((signs & 1) * 2 - 1, (signs & 2) - 1, ((signs >> 1) & 2) - 1)
                    .mul(halfSize);
            rotation.transformInverse(corner);
            halfHeight = Math.max(halfHeight, Math.abs(corner.y) + radius);
            halfHeight = Math.max(halfHeight, (Math.abs(corner.x) + radius) / aspect);
            if (perspective) {
                float back = Math.max(standOff(corner.x, slopeX), standOff(corner.y, slopeY));
                distance = Math.max(distance, corner.z + Math.max(back, radius + 2 * NEAR * reach));
            }
        }

        OrbitControls controls = OrbitControls.around(centre.x(), centre.y(), centre.z(), distance)
                .angles(yaw, pitch);
        float far = Math.max(camera.far(), controls.maxDistance() + 2 * reach);
        Camera fitted = perspective
                ? camera.range(NEAR * reach, far)
                : new Camera(
                        Projection.ORTHOGRAPHIC,
                        camera.fieldOfView(),
                        2 * halfHeight / (1 - margin),
                        -reach,
                        far,
                        camera.priority(),
                        1);
        Vector3f position = rotation.transform(new Vector3f(0, 0, distance)).add(centre);
        return new Shot(fitted, new Transform(position, rotation, new Vector3f(1)), controls);
    }

    /** How far behind a corner, which is this far off the axis, the camera must be for its sphere to be in view. */
    private float standOff(float offAxis, float slope) {
        return (Math.abs(offAxis) + radius * Maths.length(1, slope)) / slope;
    }
}
