package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All tables of a world, and the graph that leads from one to another. */
public final class Tables {
    /** Simulated tables come first, then by component names, so that the order of creation leaves no trace. */
    private static final Comparator<Table> ORDER = Comparator.<Table, Boolean>comparing(table -> table.local)
            .thenComparing(table -> table.signature.stream().map(Schema::name).toArray(String[]::new), Arrays::compare)
            // Only an unloaded component's tables, which are empty, can have the names of others.
            .thenComparingInt(table -> table.id);

    final Table empty;
    private final Store store;
    private final Map<List<ComponentSchema<?>>, Table> bySignature = new HashMap<>();
    private final List<Table> ordered = new ArrayList<>();
    private Table[] byId = new Table[16];
    private int rebindings;

    Tables(Store store) {
        this.store = store;
        empty = of(List.of());
    }

    public List<Table> ordered() {
        return ordered;
    }

    public Table at(long place) {
        return byId[EntityIndex.table(place)];
    }

    Table byId(int id) {
        return byId[id];
    }

    /** Returns the table that also has the component, and all that it requires. */
    Table with(Table from, ComponentInfo component) {
        Table known = component.id < from.withEdges.length ? from.withEdges[component.id] : null;
        return known != null ? known : linkWith(from, component);
    }

    Table without(Table from, ComponentInfo component) {
        Table known = component.id < from.withoutEdges.length ? from.withoutEdges[component.id] : null;
        return known != null ? known : linkWithout(from, component);
    }

    /** Returns the table for components that are sorted by name. */
    Table of(List<ComponentSchema<?>> signature) {
        if (rebindings != store.registry.rebindings) rename();
        Table known = bySignature.get(signature);
        if (known != null) return known;
        int id = ordered.size();
        if (id == EntityIndex.MAX_TABLES) {
            throw new IllegalStateException("A world can have at most " + id + " different sets of components");
        }
        Table table = new Table(
                id,
                signature.stream()
                        .map(schema -> store.registry.component(schema.type()))
                        .toList(),
                store);
        if (id == byId.length) byId = Arrays.copyOf(byId, 2 * id);
        byId[id] = table;
        bySignature.put(table.signature, table);
        int order = -Collections.binarySearch(ordered, table, ORDER) - 1;
        ordered.add(order, table);
        for (int i = order; i < ordered.size(); i++) ordered.get(i).order = i;
        return table;
    }

    /** Forgets the graph after an unloading, so that the way to any table leads through {@link #of} again. */
    void unlink() {
        ordered.forEach(Table::unlink);
        rename();
    }

    /** Catches up with components that have lost or changed their class. */
    private void rename() {
        rebindings = store.registry.rebindings;
        bySignature.clear();
        for (Table table : ordered) {
            table.readSignature();
            bySignature.put(table.signature, table);
        }
    }

    private Table linkWith(Table from, ComponentInfo component) {
        List<ComponentSchema<?>> signature = new ArrayList<>(from.signature);
        include(component.schema, signature);
        signature.sort(Comparator.comparing(Schema::name));
        Table target = of(signature);
        from.withEdges = link(from.withEdges, component, target);
        return target;
    }

    private void include(ComponentSchema<?> schema, List<ComponentSchema<?>> signature) {
        if (signature.contains(schema)) return;
        signature.add(schema);
        if (schema.local()) include(store.localTag.schema, signature);
        for (Class<?> required : schema.requires()) include(store.registry.component(required).schema, signature);
    }

    private Table linkWithout(Table from, ComponentInfo component) {
        if (component == store.localTag) throw new IllegalArgumentException("A local entity stays local");
        for (ComponentSchema<?> other : from.signature) {
            if (other.requires().contains(component.schema.type())) {
                throw new IllegalArgumentException("Cannot remove " + component + ", since " + other + " requires it");
            }
        }
        List<ComponentSchema<?>> signature = new ArrayList<>(from.signature);
        signature.remove(component.schema);
        Table target = of(signature);
        from.withoutEdges = link(from.withoutEdges, component, target);
        return target;
    }

    private static @Nullable Table[] link(@Nullable Table[] edges, ComponentInfo component, Table target) {
        @Nullable Table[] linked = Arrays.copyOf(edges, Math.max(edges.length, component.id + 1));
        linked[component.id] = target;
        return linked;
    }
}
