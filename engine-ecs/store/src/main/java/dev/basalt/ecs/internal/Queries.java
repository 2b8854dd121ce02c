package dev.basalt.ecs.internal;

import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.CursorOf;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Makes a world's queries. */
public final class Queries {
    private final Store store;
    private final Map<Class<?>, Query<?>> plain = new HashMap<>();

    Queries(Store store) {
        this.store = store;
    }

    @SuppressWarnings("unchecked") // Each is stored under its own type.
    public <V> Query<V> of(Class<V> type) {
        store.requireUnlocked();
        Query<?> query = plain.get(type);
        if (query == null) {
            CursorOf cursor = type.getAnnotation(CursorOf.class);
            boolean writes = cursor != null ? cursor.writes() : !type.isAnnotationPresent(Read.class);
            query = over(select(type, writes, List.of(), List.of(), false));
            plain.put(type, query);
        }
        return (Query<V>) query;
    }

    public Selection select(
            Class<?> type, boolean writes, List<Class<?>> with, List<Class<?>> without, boolean declared) {
        CursorOf cursor = type.getAnnotation(CursorOf.class);
        ComponentInfo component = store.registry.component(cursor != null ? cursor.value() : type);
        if (cursor == null && !component.isObject()) {
            throw new IllegalArgumentException("Query for " + component + "View, " + component + "Mut or " + component
                    + "Columns, since a " + component + " record is never stored.");
        }
        Filter filter = new Filter(List.of(component), List.of(), false).and(infos(with), infos(without));
        return new Selection(store, type, component, writes, filter, declared);
    }

    void unload(Predicate<Class<?>> isOld) {
        plain.keySet().removeIf(isOld);
    }

    public static Query<?> over(Selection selection) {
        ColumnSchema<?> schema = selection.component.columnSchema;
        SelectionQuery<?> query = schema == null ? new ObjectQuery() : schema.newQuery(selection.type);
        query.bind(selection);
        return query;
    }

    private List<ComponentInfo> infos(List<Class<?>> types) {
        return types.stream().map(store.registry::component).toList();
    }
}
