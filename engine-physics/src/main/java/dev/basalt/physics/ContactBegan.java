package dev.basalt.physics;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Query;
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
    /** Returns whichever of the two a query contains, {@code a} if both, or {@link Entities#NONE} if neither. */
    public long among(Query<?> query) {
        return query.contains(a) ? a : query.contains(b) ? b : Entities.NONE;
    }

    /** Returns what the entity touched, or {@link Entities#NONE} if it is neither of the two. */
    public long other(long entity) {
        return entity == a ? b : entity == b ? a : Entities.NONE;
    }
}
