package dev.basalt.graphics;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Resource;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Finds the mesh that shows at a pixel: a local resource, for frame systems. It goes by what is drawn, so it needs no
 * collider, follows deformed meshes, and sees through the holes of masked ones. When headless nothing answers.
 *
 * <pre>{@code
 * if (picker.answered()) select(picker.entity());
 * if (clicked) picker.request(mouseX, mouseY);
 * }</pre>
 */
@Resource(local = true)
public final class Picker {
    private final Vector3f position = new Vector3f();
    private float x;
    private float y;
    private boolean pending;
    private boolean answered;
    private long entity = Entities.NONE;

    /**
     * Asks about a screen position, in place of any earlier question. The frame that answers waits for the device, so
     * ask on a click or when the pointer has moved.
     */
    public void request(float screenX, float screenY) {
        x = screenX;
        y = screenY;
        pending = true;
    }

    /** Returns whether the last frame answered a request. That is usually the frame in which it was made. */
    public boolean answered() {
        return answered;
    }

    /** Returns the entity with the nearest {@link Mesh} in the latest answer, or {@link Entities#NONE}. */
    public long entity() {
        return entity;
    }

    /** Returns the point of the world that the pixel showed, if it showed an entity. */
    public Vector3fc position() {
        return position;
    }

    /** For render back ends: starts a frame, and returns whether there is a request, which it stores in {@code dest}. */
    public boolean poll(Vector2f dest) {
        answered = false;
        dest.set(x, y);
        return pending;
    }

    /** For render back ends: answers the request. */
    public void report(long found, Vector3fc at) {
        entity = found;
        position.set(at);
        pending = false;
        answered = true;
    }
}
