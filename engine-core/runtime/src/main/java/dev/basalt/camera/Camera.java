package dev.basalt.camera;

import dev.basalt.ecs.Component;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;

/**
 * Shows the world from its entity's transform, looking down -Z. The entity may be simulated or local; its scale is
 * ignored.
 *
 * @param projection perspective or orthographic
 * @param fieldOfView the vertical angle that a perspective camera sees, in radians
 * @param height the metres that an orthographic camera sees from bottom to top
 * @param near the distance at which the view begins; above 0 for a perspective camera
 * @param far the distance at which the view ends; may be infinite for a perspective camera
 * @param priority the camera with the highest is used; among equals a local one, then the lowest entity id
 * @param stretch how many times taller than wide things appear; what it sees from bottom to top stays the same
 */
@Component(value = "basalt.camera", requires = Transform.class)
public record Camera(
        Projection projection, float fieldOfView, float height, float near, float far, int priority, float stretch) {
    /** Checks the values. */
    public Camera {
        if (!(fieldOfView > 0 && fieldOfView < Maths.PI)) {
            throw new IllegalArgumentException("A camera's fieldOfView is in radians, between 0 and pi, but is "
                    + fieldOfView + "; Maths.radians converts degrees");
        }
        if (!(height > 0 && Float.isFinite(height))) {
            throw new IllegalArgumentException("A camera's height must be above 0 and finite, but is " + height);
        }
        if (!(stretch > 0 && Float.isFinite(stretch))) {
            throw new IllegalArgumentException("A camera's stretch must be above 0 and finite, but is " + stretch);
        }
        if (projection == Projection.PERSPECTIVE
                ? !(0 < near && near < far)
                : !(near < far && Float.isFinite(far - near))) {
            throw new IllegalArgumentException("A camera needs near < far, with near above 0 if it is perspective and"
                    + " both finite if it is orthographic, but has near " + near + " and far " + far);
        }
    }

    /** Makes a perspective camera that sees 60 degrees, from 0.1 to 10,000 metres. */
    public Camera() {
        this(Projection.PERSPECTIVE, Maths.radians(60), 10, 0.1f, 10_000, 0, 1);
    }

    /** Returns a perspective camera that sees 60 degrees from bottom to top. */
    public static Camera perspective() {
        return new Camera();
    }

    /** Returns a perspective camera that sees this many radians from bottom to top. */
    public static Camera perspective(float fieldOfView) {
        return new Camera(Projection.PERSPECTIVE, fieldOfView, 10, 0.1f, 10_000, 0, 1);
    }

    /** Returns an orthographic camera that sees this many metres from bottom to top, and 1,000 ahead. */
    public static Camera orthographic(float height) {
        return new Camera(Projection.ORTHOGRAPHIC, Maths.radians(60), height, 0, 1_000, 0, 1);
    }

    /** Returns this camera with other near and far distances. */
    public Camera range(float near, float far) {
        return new Camera(projection, fieldOfView, height, near, far, priority, stretch);
    }

    /** Returns this camera with another priority. */
    public Camera priority(int priority) {
        return new Camera(projection, fieldOfView, height, near, far, priority, stretch);
    }
}
