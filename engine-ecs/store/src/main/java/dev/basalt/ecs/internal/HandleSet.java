package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.Handle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Handles by id. It only grows, and any thread may use it. */
final class HandleSet {
    /** Open addressing, at most half full. A reader that misses a new entry looks again under the lock. */
    private volatile @Nullable Handle[] slots = new Handle[16];

    private final List<Handle> all = new ArrayList<>();

    long intern(@Nullable Handle handle) {
        if (handle == null) return 0;
        Handle known = probe(handle.id());
        if (known == null) known = add(handle);
        if (known != handle && !known.path().equals(handle.path())) {
            throw new IllegalArgumentException(
                    "'" + handle.path() + "' has the id of '" + known.path() + "'. Rename one.");
        }
        return handle.id();
    }

    @Nullable
    Handle resolve(long id) {
        if (id == 0) return null;
        Handle known = probe(id);
        if (known != null) return known;
        synchronized (this) {
            known = probe(id);
        }
        if (known == null) throw new IllegalStateException("No handle with the id " + id + " was stored in this world");
        return known;
    }

    /** Learns the handles of a snapshot that is being restored. */
    void internAll(HandleSet other) {
        if (other == this) return;
        List<Handle> handles;
        synchronized (other) {
            handles = List.copyOf(other.all);
        }
        handles.forEach(this::intern);
    }

    synchronized int size() {
        return all.size();
    }

    private @Nullable Handle probe(long id) {
        @Nullable Handle[] table = slots;
        for (int i = home(id, table); ; i = (i + 1) & (table.length - 1)) {
            Handle handle = table[i];
            if (handle == null || handle.id() == id) return handle;
        }
    }

    private synchronized Handle add(Handle handle) {
        Handle known = probe(handle.id());
        if (known != null) return known;
        all.add(handle);
        if (all.size() * 2 <= slots.length) {
            place(handle, slots);
        } else {
            @Nullable Handle[] larger = new Handle[slots.length * 2];
            for (Handle each : all) place(each, larger);
            slots = larger;
        }
        return handle;
    }

    private static void place(Handle handle, @Nullable Handle[] table) {
        int i = home(handle.id(), table);
        while (table[i] != null) i = (i + 1) & (table.length - 1);
        table[i] = handle;
    }

    private static int home(long id, @Nullable Handle[] table) {
        return Long.hashCode(id) & (table.length - 1);
    }
}
