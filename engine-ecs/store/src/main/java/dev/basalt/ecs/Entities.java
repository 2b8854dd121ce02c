package dev.basalt.ecs;

import dev.basalt.ecs.internal.EntityIndex;
import dev.basalt.ecs.internal.ObjectStore;
import dev.dominion.ecs.api.Entity;

/** Facts about entity ids. An id is a {@code long} that is never given to another entity of the same world. */
public final class Entities {
    /** The id of no entity. It is the default of a {@code long} field. */
    public static final long NONE = 0;

    private Entities() {}

    /** Returns whether the id belongs to a {@link Local} entity. */
    public static boolean isLocal(long entity) {
        return (entity & EntityIndex.LOCAL_BIT) != 0;
    }

    /**
     * Returns a small number for indexing side arrays. No two live simulated entities share one, nor two local ones,
     * but it is reused after a despawn.
     */
    public static int index(long entity) {
        return (int) entity;
    }

    /** Returns the id of an entity that a finder of {@link World#dominion} gave. */
    public static long of(Entity found) {
        return ObjectStore.idOf(found);
    }

    /** Returns a short form for messages: {@code 12v3} is the third owner of index 12. */
    public static String describe(long entity) {
        if (entity == NONE) return "none";
        return (isLocal(entity) ? "local " : "") + index(entity) + "v" + EntityIndex.generation(entity);
    }
}
