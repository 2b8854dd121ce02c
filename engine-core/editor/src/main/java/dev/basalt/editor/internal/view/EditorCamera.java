package dev.basalt.editor.internal.view;

import dev.basalt.asset.Bounds;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Projection;
import dev.basalt.ecs.Entities;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The editor's own viewpoint, which circles a pivot. It is no entity, so that the game cannot meet it. */
final class EditorCamera {
    private static final float NEAREST = 0.01f;
    private static final float FARTHEST = 1e5f;
    private static final float USUAL_DISTANCE = 10;

    final Vector3f pivot = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private float yaw;
    private float pitch;
    private float distance = USUAL_DISTANCE;
    private float fieldOfView = Maths.radians(50);
    private float far = 10_000;
    private boolean orthographic;
    /** Whether it is orthographic only for the sake of a preset, and so returns to perspective when it turns. */
    private boolean flattened;

    float distance() {
        return distance;
    }

    boolean isOrthographic() {
        return orthographic;
    }

    void toggleProjection() {
        orthographic = !orthographic;
        flattened = false;
    }

    /** Takes the place of another view, with the pivot so far ahead, or on the ground if that is not known. */
    void adopt(ActiveCamera view, float ahead) {
        Camera camera = view.camera();
        Vector3fc forward = view.forward();
        orthographic = camera.projection() == Projection.ORTHOGRAPHIC;
        flattened = false;
        fieldOfView = camera.fieldOfView();
        far = Math.max(10_000, camera.far());
        face(Maths.atan2(-view.right().z(), view.right().x()), Maths.asin(Maths.clamp(forward.y(), -1, 1)));
        float toGround = -view.position().y() / forward.y();
        float reach = ahead > 0 ? ahead : toGround > 1 && toGround < 10 * USUAL_DISTANCE ? toGround : USUAL_DISTANCE;
        pivot.set(view.position()).fma(reach, forward);
        distance = orthographic ? camera.height() / heightAtOneMetre() : reach;
    }

    /** Looks along an axis, with no perspective until the next turn. */
    void preset(float newYaw, float newPitch) {
        face(newYaw, newPitch);
        flattened |= !orthographic;
        orthographic = true;
    }

    /** Turns about the pivot, by radians to the right and downwards. */
    void orbit(float right, float down) {
        if (right == 0 && down == 0) return;
        if (flattened) toggleProjection();
        face(yaw - right, Maths.clamp(pitch - down, -Maths.PI / 2, Maths.PI / 2));
    }

    /** Turns on the spot. */
    void look(float right, float down) {
        Vector3f eye = eye();
        orbit(right, down);
        pivot.add(eye.sub(eye()));
    }

    /** Drags the scene at the pivot's depth, by shares of the view's height. */
    void pan(float right, float down) {
        float height = distance * heightAtOneMetre();
        pivot.add(rotation.transform(new Vector3f(-right * height, down * height, 0)));
    }

    /** Scales the distance, so that what is at an offset from the middle, in shares of the height, stays there. */
    void zoom(float factor, float right, float down) {
        pan(-right, -down);
        distance = Maths.clamp(distance * factor, NEAREST, FARTHEST);
        pan(right, down);
    }

    /** Moves by metres; up is the world's. */
    void fly(float right, float up, float forward) {
        pivot.add(rotation.transform(new Vector3f(right, 0, -forward))).add(0, up, 0);
    }

    /** Keeps its direction, and backs away until a box fits. */
    void frame(Bounds box, float aspect) {
        float half = Maths.atan2(Math.min(1, aspect) * heightAtOneMetre(), 2);
        float radius = box.radius() > 0 ? box.radius() : 1;
        pivot.set(box.center());
        distance = Maths.clamp(1.1f * radius / Maths.sin(half), NEAREST, FARTHEST);
    }

    ActiveCamera show(ActiveCamera dest, int width, int height) {
        float reach = Math.max(1000, 4 * distance);
        Camera camera = orthographic
                ? Camera.orthographic(distance * heightAtOneMetre()).range(distance - reach, distance + reach)
                : Camera.perspective(fieldOfView).range(Math.min(0.1f, distance / 20), Math.max(far, reach));
        return dest.set(
                Entities.NONE, camera, new Matrix4x3f().translation(eye()).rotate(rotation), width, height);
    }

    private Vector3f eye() {
        return rotation.transform(new Vector3f(0, 0, distance)).add(pivot);
    }

    private float heightAtOneMetre() {
        return 2 * Maths.tan(fieldOfView / 2);
    }

    private void face(float newYaw, float newPitch) {
        yaw = newYaw;
        pitch = newPitch;
        Rotations.yawPitchRoll(yaw, pitch, 0, rotation);
    }
}
