package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.internal.ComponentInfo;
import dev.basalt.ecs.internal.Selection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a system reads and writes, and so what may run beside it. */
final class Access {
    /** Stands for the source of new ids, which spawning systems take in turn. */
    private static final Object ENTITY_IDS = new Object();

    final boolean exclusive;
    final boolean defers;
    /** Why the system's rows cannot be shared among threads, or null if they can. */
    final @Nullable String oneThreadBecause;

    private final Set<Object> reads = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Object> writes = Collections.newSetFromMap(new IdentityHashMap<>());
    /** Senders do not conflict with each other, since their events are merged in order afterwards. */
    private final Set<Object> sends = new HashSet<>();

    Access(Terms terms, Object system) {
        exclusive = !terms.all(Parameter.WholeWorld.class).isEmpty();
        defers = !terms.all(Parameter.Deferred.class).isEmpty();
        reads.addAll(terms.changed);
        if (terms.mutableField != null) writes.add(system);
        for (Parameter parameter : terms.parameters) {
            if (parameter instanceof Parameter.Row row) {
                (row.writes() ? writes : reads).add(row.component());
            } else if (parameter instanceof Parameter.Shared shared) {
                (shared.writes() ? writes : reads).add(shared.slot());
            } else if (parameter instanceof Parameter.Lookup lookup) {
                (lookup.selection().writes ? writes : reads).add(lookup.selection().component);
            } else if (parameter instanceof Parameter.Deferred deferred && deferred.spawns()) {
                writes.add(ENTITY_IDS);
            } else if (parameter instanceof Parameter.Sender sender) {
                sends.add(sender.channel());
            } else if (parameter instanceof Parameter.Receiver receiver) {
                reads.add(receiver.channel());
            }
        }
        oneThreadBecause = terms.eachEntity ? findSharedWrite(terms) : null;
    }

    boolean conflictsWith(Access other) {
        return exclusive || other.exclusive || disturbs(other) || other.disturbs(this);
    }

    boolean writes(ComponentInfo component) {
        return writes.contains(component);
    }

    boolean writesAnything() {
        return exclusive || !writes.isEmpty() || !sends.isEmpty();
    }

    private boolean disturbs(Access other) {
        return !Collections.disjoint(writes, other.reads)
                || !Collections.disjoint(writes, other.writes)
                || !Collections.disjoint(sends, other.reads);
    }

    private @Nullable String findSharedWrite(Terms terms) {
        if (terms.mutableField != null) return "has the field " + terms.mutableField;
        if (terms.removed != null) return "receives removals";
        if (writes.contains(ENTITY_IDS)) return "spawns";
        for (Parameter.Shared shared : terms.all(Parameter.Shared.class)) {
            if (shared.writes()) return "writes " + shared.slot();
        }
        for (Parameter.Lookup lookup : terms.all(Parameter.Lookup.class)) {
            Selection selection = lookup.selection();
            if (selection.writes) return "writes other entities' " + selection.component;
            if (writes.contains(selection.component) && !selection.matches.filter.excludes(terms.filter())) {
                return "reads other entities' " + selection.component + " while writing it";
            }
        }
        return null;
    }
}
