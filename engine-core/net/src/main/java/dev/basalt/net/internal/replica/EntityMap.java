package dev.basalt.net.internal.replica;

import dev.basalt.ecs.Entities;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;

/**
 * Translates between a server's entity ids and a client's. An entity that set-up made, and that is not networked, has
 * the same id on both.
 */
final class EntityMap {
    private final LongSet fromSetup;
    private final Long2LongOpenHashMap toLocal = new Long2LongOpenHashMap();
    private final Long2LongOpenHashMap toServer = new Long2LongOpenHashMap();
    private final LongArrayList leaving = new LongArrayList();

    EntityMap(LongSet fromSetup) {
        this.fromSetup = fromSetup;
    }

    /** Returns the client's entity, or none if it has no copy. */
    long local(long onServer) {
        long copy = toLocal.get(onServer);
        return copy == Entities.NONE && fromSetup.contains(onServer) ? onServer : copy;
    }

    long onServer(long local) {
        return fromSetup.contains(local) ? local : toServer.get(local);
    }

    void add(long onServer, long local) {
        toLocal.put(onServer, local);
        toServer.put(local, onServer);
    }

    /** Forgets an entity at the next {@link #sweep}, so that the events of its last tick can still name it. */
    void removeLater(long local) {
        leaving.add(local);
    }

    void sweep() {
        for (int i = 0; i < leaving.size(); i++) {
            long local = leaving.getLong(i);
            toLocal.remove(toServer.remove(local), local);
        }
        leaving.clear();
    }
}
