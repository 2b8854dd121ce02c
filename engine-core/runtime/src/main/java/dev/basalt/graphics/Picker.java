package dev.basalt.graphics;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Resource;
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
public interface Picker {
    /**
     * Asks about a screen position, in place of any earlier question. The frame that answers waits for the device, so
     * ask on a click or when the pointer has moved.
     */
    void request(float screenX, float screenY);

    /** Returns whether the last frame answered a request. That is usually the frame in which it was made. */
    boolean answered();

    /** Returns the entity with the nearest {@link Mesh} in the latest answer, or {@link Entities#NONE}. */
    long entity();

    /** Returns the point of the world that the pixel showed, if it showed an entity. */
    Vector3fc position();
}
