package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.internal.ComponentInfo;
import dev.basalt.ecs.internal.EntityIndex;
import dev.basalt.ecs.internal.EntityLog;
import dev.basalt.ecs.internal.Matches;
import dev.basalt.ecs.internal.StatePart;
import dev.basalt.ecs.internal.Store;
import dev.basalt.ecs.internal.Table;
import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.EventQueue;
import dev.basalt.ecs.spi.StateBuffer;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one system has yet to see: additions, removals, changes or events. For a tick system this is simulated state.
 */
final class Backlog implements StatePart {
    private static final long NEVER = -1;

    final @Nullable EventQueue events;
    private final Store store;
    private final Terms terms;
    private final Matches matches;
    private final boolean simulated;
    private final @Nullable EntityLog log;
    private final LongArrayList sortKeys = new LongArrayList();
    /** Whether removals are given as bare ids, dead ones too. */
    private final boolean loose;

    private final @Nullable Topic topic;

    private long lastRunVersion = NEVER;
    private long lastRunEpoch;

    Backlog(Store store, Terms terms, boolean simulated) {
        this.store = store;
        this.terms = terms;
        this.simulated = simulated;
        matches = new Matches(store, terms.filter());
        loose = terms.with.isEmpty()
                && terms.without.isEmpty()
                && terms.all(Parameter.Row.class).isEmpty();
        List<Parameter.Receiver> receivers = terms.all(Parameter.Receiver.class);
        events = receivers.isEmpty() ? null : receivers.get(0).channel().subscribe();
        if (terms.added != null) {
            log = new EntityLog(simulated, entity -> store.locate(entity) != EntityIndex.DEAD);
            store.watch(terms.added.schema.type()).additions.add(log);
        } else if (terms.removed != null) {
            log = new EntityLog(simulated, null);
            store.watch(terms.removed.schema.type()).removals.add(log);
        } else {
            log = null;
        }
        topic = receivers.isEmpty()
                ? topicOf(terms)
                : new Topic(SnapshotData.Interest.EVENTS, receivers.get(0).channel().schema);
    }

    private static @Nullable Topic topicOf(Terms terms) {
        if (terms.added != null) return new Topic(SnapshotData.Interest.ADDITIONS, terms.added.schema);
        if (terms.removed != null) return new Topic(SnapshotData.Interest.REMOVALS, terms.removed.schema);
        return terms.changed.isEmpty() ? null : new Topic(SnapshotData.Interest.CHANGES, terms.changed.get(0).schema);
    }

    @Override
    public Topic topic() {
        return Objects.requireNonNull(topic);
    }

    /** Hands the waiting events over, in place of what the other queue held. */
    void moveEvents(EventQueue into) {
        EventQueue waiting = Objects.requireNonNull(events);
        into.clear();
        into.buffer().append(waiting.buffer());
        into.added(waiting.count());
        waiting.clear();
    }

    /** Stops collecting, for a system that has been removed. */
    void detach() {
        if (events != null) terms.all(Parameter.Receiver.class).get(0).channel().unsubscribe(events);
        if (terms.added != null) terms.added.additions.remove(log);
        if (terms.removed != null) terms.removed.removals.remove(log);
        store.removePart(this);
    }

    boolean holdsState() {
        return topic != null;
    }

    /** Finds the rows for a run, and counts them as seen. */
    void collect(RowRuns runs) {
        runs.clear();
        matches.refresh();
        if (log != null) {
            collectLogged(log.entities, runs);
        } else if (terms.changed.isEmpty()) {
            for (int i = 0, count = matches.visible(); i < count; i++) {
                runs.add(matches.table(i), 0, matches.table(i).size);
            }
        } else {
            // A restore may bring back stamps that are older than a frame system's last run.
            long since = simulated || lastRunEpoch == store.epoch ? lastRunVersion : NEVER;
            for (int i = 0, count = matches.visible(); i < count; i++) collectChanged(matches.table(i), since, runs);
        }
        lastRunVersion = store.version;
        lastRunEpoch = store.epoch;
    }

    private void collectChanged(Table table, long since, RowRuns runs) {
        int blocks = Table.blocks(table.size);
        int first = blocks;
        for (int i = 0; i < terms.changed.size(); i++) {
            first = table.column(terms.changed.get(i)).firstChanged(first, since);
        }
        for (int block = first; block < blocks; block++) {
            for (int i = 0; i < terms.changed.size(); i++) {
                if (!table.column(terms.changed.get(i)).changedSince(block, since)) continue;
                runs.add(table, block << Table.BLOCK_SHIFT, Math.min(table.size, (block + 1) << Table.BLOCK_SHIFT));
                break;
            }
        }
    }

    private void collectLogged(LongArrayList entities, RowRuns runs) {
        if (terms.removed != null && loose) {
            // Nothing is logged while systems run, so the array stays as it is until they are done.
            runs.looseEntities = entities.elements();
            runs.add(null, 0, entities.size());
            entities.clear();
            return;
        }
        if (terms.added != null && lastRunVersion == NEVER) logExisting(terms.added, entities);
        sortKeys.clear();
        int waiting = 0;
        for (int i = 0; i < entities.size(); i++) {
            long entity = entities.getLong(i);
            long place = store.locate(entity);
            if (place == EntityIndex.DEAD) continue;
            Table table = store.tables.at(place);
            if (matches.contains(table)) {
                sortKeys.add(((long) table.order << 32) | EntityIndex.row(place));
            } else if (table.disabled && terms.added != null && table.has(terms.added)) {
                // An entity that starts out disabled is new to the system when it is enabled.
                entities.set(waiting++, entity);
            }
        }
        entities.size(waiting);
        long[] keys = sortKeys.elements();
        LongArrays.unstableSort(keys, 0, sortKeys.size());
        for (int i = 0; i < sortKeys.size(); i++) {
            if (terms.added != null && i > 0 && keys[i] == keys[i - 1]) continue;
            runs.add(store.tables.ordered().get((int) (keys[i] >>> 32)), (int) keys[i], (int) keys[i] + 1);
        }
    }

    private void logExisting(ComponentInfo component, LongArrayList entities) {
        entities.clear();
        for (Table table : store.tables.ordered()) {
            if (table.has(component) && !(simulated && table.local)) {
                entities.addElements(entities.size(), table.entities, 0, table.size);
            }
        }
    }

    @Override
    public void save(StateBuffer out) {
        out.putLong(lastRunVersion);
        if (log != null) {
            out.putInt(log.entities.size());
            for (int i = 0; i < log.entities.size(); i++) out.putLong(log.entities.getLong(i));
        }
        if (events != null) {
            out.putInt(events.count());
            out.append(events.buffer());
        }
    }

    @Override
    public void load(@Nullable StateBuffer in) {
        lastRunVersion = in == null ? NEVER : in.getLong();
        if (log != null) {
            log.entities.clear();
            for (int left = in == null ? 0 : in.getInt(); left > 0; left--) {
                log.entities.add(Objects.requireNonNull(in).getLong());
            }
        }
        if (events != null) {
            events.clear();
            if (in == null) return;
            events.added(in.getInt());
            in.drainTo(events.buffer());
        }
    }

    @Override
    public long hash() {
        return events == null || events.count() == 0 ? 0 : events.buffer().hash(events.count());
    }
}
