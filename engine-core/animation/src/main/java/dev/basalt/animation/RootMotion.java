package dev.basalt.animation;

import dev.basalt.ecs.Component;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What an {@link Animator}'s lowest layer travelled in this tick. Without this component the entity's transform is moved.
 * With it, nothing is, and the game hands the values to a character controller or a body.
 *
 * @param velocity in metres a second, along the axes of the entity's parent
 * @param turnRate in radians a second about the entity's Y axis
 */
@Component("basalt.root-motion")
public record RootMotion(Vector3fc velocity, float turnRate) {
    /** Creates it at rest. */
    public RootMotion() {
        this(new Vector3f(), 0);
    }
}
