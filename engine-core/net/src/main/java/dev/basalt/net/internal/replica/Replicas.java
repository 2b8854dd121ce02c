package dev.basalt.net.internal.replica;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.save.internal.shared.ValueBytes;
import dev.basalt.transform.Parent;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a client's world show its timelines. It runs first in each tick, and puts back whatever the client's own
 * systems did to a replicated field, except in the components that the client predicts.
 */
final class Replicas {
    /** The client's copy of what is in one slot. */
    static final class Replica {
        final int slot;
        long local = Entities.NONE;

        @Nullable
        State shown;

        /** Whether the entity is between two states. */
        boolean blended;
        /** The references in its objects: in turn an id on the server, and what that came to here. */
        final LongArrayList references = new LongArrayList(0);

        Replica(int slot) {
            this.slot = slot;
        }
    }

    /** The replicas that have predicted components, as of the last {@link #show}. */
    final List<Replica> predicted = new ArrayList<>();

    private final World world;
    private final RawAccess raw;
    private final Timelines timelines;
    private final EntityMap entities;
    private final int maxLag;
    private final @Nullable PartDecoder[] decoders;
    private final List<Replica> replicas = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();
    private long stamp = -1;
    private long epoch;
    private boolean spawned;

    Replicas(World world, Manifest manifest, Timelines timelines, EntityMap entities) {
        this.world = world;
        this.timelines = timelines;
        this.entities = entities;
        raw = world.resource(RawAccess.class);
        maxLag = manifest.ticks(0.5f);
        decoders = manifest.parts.stream()
                .map(part -> part.isWhole() ? null : new PartDecoder(part, raw, entities))
                .toArray(PartDecoder[]::new);
    }

    /** Shows the tick {@code view}, which is {@code step} after the last one shown. */
    void show(double view, double step) {
        if (epoch != world.epoch()) stamp = -1;
        epoch = world.epoch();
        while (replicas.size() < timelines.end()) replicas.add(new Replica(replicas.size()));
        spawned = false;
        for (int slot = 0; slot < replicas.size(); slot++) {
            Timeline timeline = timelines.get(slot);
            if (timeline == null) continue;
            timeline.advance(view, step, maxLag);
            show(replicas.get(slot), timeline, false);
        }
        // What has just appeared may be what an earlier slot refers to, or the parent that it waited for.
        while (spawned) {
            spawned = false;
            for (int slot = 0; slot < replicas.size(); slot++) {
                Timeline timeline = timelines.get(slot);
                if (timeline != null) show(replicas.get(slot), timeline, true);
            }
        }
        predicted.clear();
        for (int slot = 0; slot < replicas.size(); slot++) {
            State shown = replicas.get(slot).shown;
            if (shown != null && shown.layout.predicted) predicted.add(replicas.get(slot));
        }
        stamp = raw.stamp();
    }

    private void show(Replica replica, Timeline timeline, boolean relink) {
        State state = timeline.from();
        State shown = replica.shown;
        if (shown != null && (state == null || state.entity != shown.entity || isGone(replica, shown))) retire(replica);
        if (state == null) return;
        if (state.entity == Entities.NONE) {
            showResource(replica, state);
        } else if (isOrphan(state)) {
            retire(replica);
        } else if (replica.shown == null) {
            if (!relink || state.layout.refersToEntities) spawn(replica, state, timeline);
        } else if (!relink || state.layout.refersToEntities || !replica.references.isEmpty()) {
            update(replica, replica.shown, state, timeline, relink);
        }
    }

    private boolean isGone(Replica replica, State shown) {
        return shown.entity != Entities.NONE && raw.tableOf(replica.local) == null;
    }

    /** A child cannot be there without its parent. */
    private boolean isOrphan(State state) {
        int place = state.layout.refersToEntities ? state.layout.find(Parent.class) : -1;
        return place >= 0 && raw.tableOf(entities.local(state.words[state.layout.wordAt[place]])) == null;
    }

    private void retire(Replica replica) {
        if (replica.local != Entities.NONE) {
            world.despawn(replica.local);
            entities.removeLater(replica.local);
        }
        replica.local = Entities.NONE;
        replica.shown = null;
        replica.references.clear();
    }

    private void showResource(Replica replica, State state) {
        State shown = replica.shown;
        if (shown != null && shown.blobs[0].equals(state.blobs[0]) && !hasStaleReference(replica)) return;
        replica.references.clear();
        world.setResource(object(replica, state, 0));
        replica.shown = state;
    }

    private void spawn(Replica replica, State state, Timeline timeline) {
        values.clear();
        replica.blended = false;
        for (int place = 0; place < state.layout.parts.length; place++) {
            boolean whole = state.layout.parts[place].isWhole();
            values.add(
                    whole
                            ? object(replica, state, place)
                            : decode(replica, state, place, timeline).record());
        }
        replica.local = world.spawn(values.toArray());
        replica.shown = state;
        entities.add(state.entity, replica.local);
        spawned |= world.isAlive(replica.local);
    }

    private void update(Replica replica, State shown, State state, Timeline timeline, boolean relink) {
        boolean settled = shown == state && !replica.blended && timeline.towards() == null && !relink;
        boolean stale = relink && hasStaleReference(replica);
        if (stale) replica.references.clear();
        if (shown.layout != state.layout) removeDropped(replica.local, shown.layout, state.layout);
        replica.shown = state;
        replica.blended = false;
        values.clear();
        RawAccess.Rows table = raw.tableOf(replica.local);
        if (table == null) return;
        int row = raw.rowOf(replica.local);
        for (int place = 0; place < state.layout.parts.length; place++) {
            Part part = state.layout.parts[place];
            RawAccess.Cells cells = table.cells(part.schema.type());
            if (part.isWhole()) {
                if (cells == null || stale || blobChanged(shown, state, place)) {
                    values.add(object(replica, state, place));
                }
            } else if (cells == null) {
                values.add(decode(replica, state, place, timeline).record());
            } else if (!part.exact && (!settled || cells.rowChangedSince(row, stamp))) {
                write(decode(replica, state, place, timeline), part, cells, row);
                if (shown != state && jumps(shown, state, part)) cells.data().snap(row);
            }
        }
        if (!values.isEmpty()) world.insert(replica.local, values.toArray());
    }

    private void write(PartDecoder decoded, Part part, RawAccess.Cells cells, int row) {
        if (!decoded.differsFrom(cells.data(), row)) return;
        if (part.schema.readOnly()) {
            // Such a component changes only by an insert, whose hooks the engine relies on.
            values.add(decoded.record());
        } else {
            decoded.copyTo(cells.data(), row);
            cells.markRow(row, raw.writeStamp());
        }
    }

    private PartDecoder decode(Replica replica, State state, int place, Timeline timeline) {
        Part part = state.layout.parts[place];
        PartDecoder decoder = Objects.requireNonNull(decoders[part.index]).load(state, place);
        State next = part.snapWord < 0 || part.exact ? null : timeline.towards();
        int nextPlace = next == null ? -1 : next.layout.find(part);
        if (next != null && nextPlace >= 0 && !jumps(state, next, part)) {
            replica.blended |= decoder.blend(next, nextPlace, timeline.fraction());
        }
        return decoder;
    }

    /** Returns whether a part was teleported or inserted afresh between two states, or changed its parent. */
    private static boolean jumps(State from, State to, Part part) {
        int before = from.layout.find(part), after = to.layout.find(part);
        if (part.snapWord < 0 || before < 0 || after < 0) return false;
        return from.words[from.layout.wordAt[before] + part.snapWord]
                        != to.words[to.layout.wordAt[after] + part.snapWord]
                || parentOf(from) != parentOf(to);
    }

    private static long parentOf(State state) {
        int place = state.layout.refersToEntities ? state.layout.find(Parent.class) : -1;
        return place < 0 ? Entities.NONE : state.words[state.layout.wordAt[place]];
    }

    private static boolean blobChanged(State from, State to, int place) {
        if (from == to) return false;
        int before = from.layout.find(to.layout.parts[place]);
        return before < 0 || !from.blobs[from.layout.blobAt[before]].equals(to.blobs[to.layout.blobAt[place]]);
    }

    private Object object(Replica replica, State state, int place) {
        byte[] bytes = state.blobs[state.layout.blobAt[place]].bytes;
        return ValueBytes.read(bytes, state.layout.parts[place].schema.type(), onServer -> {
            long local = entities.local(onServer);
            if (onServer != Entities.NONE) replica.references.addAll(LongList.of(onServer, local));
            return local;
        });
    }

    private boolean hasStaleReference(Replica replica) {
        for (int i = 0; i < replica.references.size(); i += 2) {
            long now = entities.local(replica.references.getLong(i));
            if (now != Entities.NONE && now != replica.references.getLong(i + 1)) return true;
        }
        return false;
    }

    /** Removes what a new layout lacks. A component stays for as long as another that the client has requires it. */
    private void removeDropped(long entity, Layout before, Layout after) {
        for (boolean removed = true; removed; ) {
            removed = false;
            for (Part part : before.parts) {
                Class<?> type = part.schema.type();
                if (after.find(type) < 0 && !isRequired(entity, type)) removed |= world.remove(entity, type);
            }
        }
    }

    private boolean isRequired(long entity, Class<?> type) {
        return world.components(entity).stream()
                .anyMatch(other -> ComponentSchema.of(other).requires().contains(type));
    }
}
