package dev.basalt.ecs.internal;

import dev.basalt.ecs.Disabled;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Which tables a query wants. */
public record Filter(List<ComponentInfo> with, List<ComponentInfo> without, boolean includeDisabled) {
    public boolean matches(Table table) {
        if (table.disabled && !includeDisabled && !requires(Disabled.class)) return false;
        return with.stream().allMatch(table::has) && without.stream().noneMatch(table::has);
    }

    /** Returns whether only local entities can match. */
    public boolean onlyLocal() {
        return with.stream().anyMatch(component -> component.schema.local());
    }

    /** Returns whether no entity can match both. */
    public boolean excludes(Filter other) {
        return !Collections.disjoint(with, other.without) || !Collections.disjoint(without, other.with);
    }

    Filter and(List<ComponentInfo> alsoWith, List<ComponentInfo> alsoWithout) {
        return new Filter(
                Stream.concat(with.stream(), alsoWith.stream()).toList(),
                Stream.concat(without.stream(), alsoWithout.stream()).toList(),
                includeDisabled);
    }

    private boolean requires(Class<?> type) {
        return with.stream().anyMatch(component -> component.schema.type() == type);
    }
}
