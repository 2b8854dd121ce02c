package dev.basalt.ecs;

import dev.basalt.ecs.internal.Schemas;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Components that are spawned or inserted together, wherever a single component may stand. A bundle in a constant lets
 * a system spawn without garbage. Each entity gets its own copy of an object component.
 */
public final class Bundle {
    private final List<Object> components;

    private Bundle(List<Object> components) {
        this.components = components;
    }

    /** Joins components and other bundles. Of two components of one type, the later wins. */
    public static Bundle of(Object... components) {
        Map<Class<?>, Object> byType = new LinkedHashMap<>();
        for (Object given : components) {
            for (Object component : given instanceof Bundle bundle ? bundle.components : List.of(given)) {
                byType.put(Schemas.component(component.getClass()).type(), component);
            }
        }
        return new Bundle(List.copyOf(byType.values()));
    }

    /** Returns the components, which must not be changed. */
    public List<Object> components() {
        return components;
    }

    @Override
    public String toString() {
        return components.toString();
    }
}
