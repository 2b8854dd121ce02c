package dev.basalt.physics;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Query;

/**
 * Two colliders parted, or one was despawned, disabled or changed. Either entity may be dead.
 *
 * @param a the entity with the lower id
 * @param b the other
 */
@Event("basalt.contact-ended")
public record ContactEnded(@EntityRef long a, @EntityRef long b) {
    /** Returns whichever of the two a query contains, {@code a} if both, or {@link Entities#NONE} if neither. */
    public long among(Query<?> query) {
        return query.contains(a) ? a : query.contains(b) ? b : Entities.NONE;
    }

    /** Returns what the entity parted from, or {@link Entities#NONE} if it is neither of the two. */
    public long other(long entity) {
        return entity == a ? b : entity == b ? a : Entities.NONE;
    }
}
