package dev.basalt.ecs.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the checks on values that are about to be spawned or inserted, and lets them see the entity's other values. */
public final class Checks {
    private final Store store;
    // The change that is being checked. There is none while the table is null.
    private @Nullable Table table;
    private Values values = new Values();
    private long entity;
    private int from;
    private int to;

    Checks(Store store) {
        this.store = store;
    }

    void forget() {
        values = new Values();
    }

    void run(long subject, Table target, Values given, int first, int end) {
        for (int i = first; i < end; i++) {
            List<ComponentInfo.Check> checks = given.components[i].checks;
            if (checks.isEmpty() || given.lastIndexOf(given.components[i], first, end) != i) continue;
            table = target;
            values = given;
            entity = subject;
            from = first;
            to = end;
            try {
                for (int c = 0; c < checks.size(); c++) {
                    if (target.has(checks.get(c).onlyWith())) {
                        checks.get(c).test().check(subject, given.get(i));
                    }
                }
            } finally {
                table = null;
            }
        }
    }

    public @Nullable Object incoming(ComponentInfo component) {
        if (table == null) throw new IllegalStateException("Only an InsertCheck can ask what is incoming");
        if (!table.has(component)) return null;
        int entry = values.lastIndexOf(component, from, to);
        if (entry >= 0) return values.get(entry);
        Table present = store.tableToRead(entity);
        return present != null && present.has(component) ? store.read(entity, component) : component.defaults();
    }
}
