package dev.basalt.physics;

import dev.basalt.ecs.Entities;

/**
 * Which colliders a query sees.
 *
 * @param mask it sees those with a layer among these bits
 * @param ignored an entity that it does not see, or {@link Entities#NONE}
 * @param triggers whether it sees triggers too
 */
public record QueryFilter(int mask, long ignored, boolean triggers) {
    /** Sees every layer, but no triggers. */
    public static final QueryFilter SOLID = new QueryFilter(-1, Entities.NONE, false);

    /** Sees everything. */
    public static final QueryFilter ALL = new QueryFilter(-1, Entities.NONE, true);

    /** Returns a copy that sees only these layers. */
    public QueryFilter mask(int bits) {
        return new QueryFilter(bits, ignored, triggers);
    }

    /** Returns a copy that does not see this entity. */
    public QueryFilter ignoring(long entity) {
        return new QueryFilter(mask, entity, triggers);
    }
}
