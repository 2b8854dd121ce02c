package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The component types of one world, registered on first use. Any thread may look one up. */
public final class Registry {
    /** Open addressing by the identity of the class, at most a quarter full, and replaced rather than changed. */
    private volatile @Nullable ComponentInfo[] byClass = new ComponentInfo[16];

    private final List<ComponentInfo> all = new ArrayList<>();
    private final Map<String, Class<?>> owners = new HashMap<>();

    /** Counts the components that have taken the place of unloaded ones. */
    volatile int rebindings;

    public ComponentInfo component(Class<?> type) {
        ComponentInfo known = probe(type);
        return known != null ? known : register(type);
    }

    synchronized List<ComponentInfo> all() {
        return all;
    }

    /** Refuses a second class under one durable name. */
    synchronized void claimName(Schema<?> schema) {
        Class<?> owner = owners.putIfAbsent(schema.name(), schema.type());
        if (owner != null && owner != schema.type()) {
            throw new IllegalArgumentException(owner.getName() + " and "
                    + schema.type().getName() + " are both named \"" + schema.name() + "\". Give one another name.");
        }
    }

    private @Nullable ComponentInfo probe(Class<?> type) {
        @Nullable ComponentInfo[] table = byClass;
        for (int i = type.hashCode() & (table.length - 1); ; i = (i + 1) & (table.length - 1)) {
            ComponentInfo info = table[i];
            if (info == null || info.type == type) return info;
        }
    }

    /** Leaves the places of old classes vacant, and frees their names. */
    synchronized void unload(Predicate<Class<?>> isOld) {
        owners.values().removeIf(isOld);
        for (ComponentInfo info : all) {
            if (isOld.test(info.type)) info.bind(new Vacancy(info.schema));
        }
        for (ComponentInfo info : all) info.checks.removeIf(check -> check.onlyWith().type == Vacancy.class);
        index();
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Every writer holds the lock.
    private synchronized ComponentInfo register(Class<?> type) {
        ComponentInfo known = probe(type);
        if (known != null) return known;
        ComponentSchema<?> schema = Schemas.component(type);
        claimName(schema);
        ComponentInfo added = all.stream()
                .filter(info -> (Object) info.schema instanceof Vacancy vacancy && vacancy.fits(schema))
                .findFirst()
                .orElse(null);
        if (added == null) {
            added = new ComponentInfo(all.size(), schema);
            all.add(added);
        } else {
            added.bind(schema);
            rebindings++;
        }
        index();
        return added;
    }

    private void index() {
        @Nullable ComponentInfo[] table = new ComponentInfo[Integer.highestOneBit(all.size()) * 8];
        for (ComponentInfo info : all) {
            int i = info.schema.type().hashCode() & (table.length - 1);
            while (table[i] != null) i = (i + 1) & (table.length - 1);
            table[i] = info;
        }
        byClass = table;
    }
}
