package dev.basalt.ecs.internal;

import java.util.Arrays;

/** The tables that pass a filter, in their order, kept up to date as tables are created. */
public final class Matches {
    public final Filter filter;
    private final Store store;
    private Table[] tables = new Table[0];
    private boolean[] byId = new boolean[0];
    private int simulatedCount;

    public Matches(Store store, Filter filter) {
        this.store = store;
        this.filter = filter;
    }

    /** Takes in new tables, and returns whether there were any. */
    public boolean refresh() {
        int count = store.tables.ordered().size();
        if (count == byId.length) return false;
        int known = byId.length;
        byId = Arrays.copyOf(byId, count);
        for (int id = known; id < count; id++) byId[id] = filter.matches(store.tables.byId(id));
        tables = store.tables.ordered().stream().filter(table -> byId[table.id]).toArray(Table[]::new);
        simulatedCount =
                (int) Arrays.stream(tables).filter(table -> !table.local).count();
        return true;
    }

    public Table table(int index) {
        return tables[index];
    }

    /** Returns how many of the tables may be seen now. The local ones come last, and a tick stops before them. */
    public int visible() {
        return store.phase == Phase.TICK ? simulatedCount : tables.length;
    }

    public boolean contains(Table table) {
        return byId[table.id];
    }
}
