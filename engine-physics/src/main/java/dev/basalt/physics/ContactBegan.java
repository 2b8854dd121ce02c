package dev.basalt.physics;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import org.joml.Vector3fc;

/**
 * Two solid colliders began to touch. Exactly one {@link ContactEnded} follows.
 *
 * @param a the entity with the lower id
 * @param b the other
 * @param point where, in world space
 * @param normal the direction from a to b
 * @param speed how fast they were closing, in m/s
 */
@Event("basalt.contact-began")
public record ContactBegan(@EntityRef long a, @EntityRef long b, Vector3fc point, Vector3fc normal, float speed) {
    /** Returns what the entity touched, or {@link Entities#NONE} if it is neither of the two. */
    public long other(long entity) {
        return entity == a ? b : entity == b ? a : Entities.NONE;
    }
}
