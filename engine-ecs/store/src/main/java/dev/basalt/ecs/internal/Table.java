package dev.basalt.ecs.internal;

import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have exactly one set of components.
 *
 * <p>Rows are dense: removing one moves the last into its place. Columns are in the order of their components' names.
 * Changes are tracked for blocks of rows, and a row that arrives in a block changes all its components there.
 */
public final class Table implements RawAccess.Rows {
    public static final int BLOCK_SHIFT = 8;
    public static final int BLOCK_ROWS = 1 << BLOCK_SHIFT;
    /**
     * The most rows in one call of a runner: few enough that the JIT compiles it whole, and enough to pay for the call.
     */
    public static final int RANGE_ROWS = 4096;

    /** An index for arrays, which depends on history. */
    final int id;
    /** The place among all tables, which depends only on which tables exist. */
    public int order;

    List<ComponentSchema<?>> signature;
    final Column[] columns;
    final ComponentInfo[] objects;
    public final boolean local;
    public final boolean disabled;
    /** Whether one component requires another, so that a row may need values that nobody gave. */
    final boolean hasImplied;

    final boolean hasInterpolated;

    /** Whether any of its components has hooks, checks or readers of additions or removals. */
    boolean watched;

    public long[] entities = new long[0];
    public int size;
    long[] movedAt = new long[0];
    /** The tables that adding or removing a component leads to, by its id, filled in as they are used. */
    @Nullable
    Table[] withEdges = new Table[0];

    @Nullable
    Table[] withoutEdges = new Table[0];

    @Nullable
    RepeatedDespawn despawner;

    private final @Nullable Column[] byComponent;
    private final Map<Table, RowCopier> copiers = new HashMap<>();
    /** The tables that have a copier into this one. */
    private final List<Table> copiedFrom = new ArrayList<>();

    private @Nullable RowCopier latestCopier;
    private @Nullable RowCopier ownCopier;

    Table(int id, List<ComponentInfo> components, Store store) {
        this.id = id;
        signature =
                components.stream().<ComponentSchema<?>>map(info -> info.schema).toList();
        local = components.contains(store.localTag);
        disabled = components.contains(store.disabledTag);
        hasImplied = signature.stream().anyMatch(schema -> !schema.requires().isEmpty());
        hasInterpolated = components.stream().anyMatch(info -> info.layout.isInterpolated());
        watched = components.stream().anyMatch(info -> info.watched);
        objects = components.stream().filter(ComponentInfo::isObject).toArray(ComponentInfo[]::new);
        columns = new Column[components.size()];
        byComponent = new Column
                [components.stream().mapToInt(info -> info.id + 1).max().orElse(0)];
        for (int i = 0; i < columns.length; i++) {
            ComponentInfo info = components.get(i);
            columns[i] = new Column(info, store.newColumns(info, local), this);
            byComponent[info.id] = columns[i];
        }
    }

    void readSignature() {
        signature = Arrays.stream(columns)
                .<ComponentSchema<?>>map(column -> column.component.schema)
                .toList();
        for (Column column : columns) watched |= column.component.watched;
    }

    void unlink() {
        withEdges = new Table[0];
        withoutEdges = new Table[0];
        dropCopiers();
    }

    public static int blocks(int rows) {
        return (rows + BLOCK_ROWS - 1) >> BLOCK_SHIFT;
    }

    public @Nullable Column find(ComponentInfo component) {
        return component.id < byComponent.length ? byComponent[component.id] : null;
    }

    public Column column(ComponentInfo component) {
        return Objects.requireNonNull(byComponent[component.id]);
    }

    public boolean has(ComponentInfo component) {
        return find(component) != null;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public long entity(int row) {
        return entities[row];
    }

    @Override
    public @Nullable Column cells(Class<?> component) {
        for (Column column : columns) {
            if (column.component.type == component) return column;
        }
        return null;
    }

    public List<Class<?>> types() {
        return signature.stream().<Class<?>>map(Schema::type).toList();
    }

    /** Adds a row whose components hold leftovers, and returns it. */
    int append(long entity, long version) {
        int row = size;
        if (row == entities.length) ensureCapacity(row + 1);
        entities[row] = entity;
        movedAt[row >> BLOCK_SHIFT] = version;
        size = row + 1;
        return row;
    }

    void removeRow(int row, EntityIndex index, long version) {
        int last = --size;
        if (row == last) return;
        if (ownCopier == null) ownCopier = new RowCopier(this, this);
        ownCopier.copyWithin(last, row);
        long moved = entities[last];
        entities[row] = moved;
        movedAt[row >> BLOCK_SHIFT] = version;
        index.move(moved, id, row);
    }

    RowCopier copierTo(Table target) {
        RowCopier copier = latestCopier;
        return copier != null && copier.target == target ? copier : findCopierTo(target);
    }

    private RowCopier findCopierTo(Table target) {
        RowCopier copier = copiers.get(target);
        if (copier == null) {
            copier = new RowCopier(this, target);
            copiers.put(target, copier);
            if (!target.copiedFrom.contains(this)) target.copiedFrom.add(this);
        }
        latestCopier = copier;
        return copier;
    }

    private void dropCopiers() {
        for (RowCopier copier : copiers.values()) copier.stale = true;
        copiers.clear();
        latestCopier = null;
        ownCopier = null;
    }

    void ensureCapacity(int rows) {
        if (rows <= entities.length) return;
        if (rows > EntityIndex.MAX_ROWS) {
            throw new IllegalStateException(
                    "At most " + EntityIndex.MAX_ROWS + " entities can have the components " + signature);
        }
        // The spare rows keep arrays from being a power of two long, where all columns would share cache sets.
        int capacity = Math.min(Math.max(rows, entities.length + entities.length / 2) + 24, EntityIndex.MAX_ROWS);
        dropCopiers();
        copiedFrom.forEach(Table::dropCopiers);
        entities = Arrays.copyOf(entities, capacity);
        movedAt = Arrays.copyOf(movedAt, blocks(capacity));
        for (Column column : columns) {
            ColumnLayout.resize(column.data, capacity);
            column.data.entities = entities;
            column.writtenAt = Arrays.copyOf(column.writtenAt, blocks(capacity));
        }
    }

    /** Copies interpolated fields to their previous values. Blocks that have not changed hold them already. */
    void keepPrevious(long since) {
        int blocks = blocks(size);
        for (Column column : columns) {
            if (!column.component.layout.isInterpolated()) continue;
            for (int block = 0; block < blocks; block++) {
                int first = block;
                while (block < blocks && column.changedSince(block, since)) block++;
                if (block > first) {
                    column.component.layout.keepPrevious(
                            column.data, first << BLOCK_SHIFT, Math.min(size, block << BLOCK_SHIFT));
                }
            }
        }
    }
}
