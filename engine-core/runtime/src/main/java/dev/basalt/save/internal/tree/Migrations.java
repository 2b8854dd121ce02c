package dev.basalt.save.internal.tree;

import dev.basalt.app.BasaltException;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.save.Fields;
import dev.basalt.save.Migration;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Runs a type's {@link Migration} methods over a stored value. */
public final class Migrations {
    private static final ClassValue<NavigableMap<Integer, Method>> BY_VERSION = new ClassValue<>() {
        @Override
        protected NavigableMap<Integer, Method> computeValue(Class<?> type) {
            return find(type);
        }
    };

    private Migrations() {}

    /** Returns whether a value of that version has any to go through. */
    public static boolean needed(Schema<?> schema, int version) {
        return version < schema.version() && !steps(schema, version).isEmpty();
    }

    static Tree apply(Schema<?> schema, int version, Tree stored) {
        if (!needed(schema, version)) return stored;
        TreeFields fields = new TreeFields(stored.copy());
        for (Method step : steps(schema, version)) {
            try {
                Members.call(() -> step.invoke(null, fields));
            } catch (RuntimeException e) {
                throw new BasaltException(
                        "the migration " + schema.type().getSimpleName() + "." + step.getName() + " failed: "
                                + e.getMessage(),
                        e);
            }
        }
        return fields.root();
    }

    private static Collection<Method> steps(Schema<?> schema, int version) {
        return BY_VERSION.get(schema.type()).subMap(version, schema.version()).values();
    }

    private static NavigableMap<Integer, Method> find(Class<?> type) {
        NavigableMap<Integer, Method> steps = new TreeMap<>();
        for (Method method : type.getDeclaredMethods()) {
            Migration migration = method.getAnnotation(Migration.class);
            if (migration == null) continue;
            String name = type.getSimpleName() + "." + method.getName();
            if (!Modifier.isStatic(method.getModifiers())
                    || !List.of(method.getParameterTypes()).equals(List.of(Fields.class))) {
                throw new BasaltException("the migration " + name + " must be static, and take only Fields");
            }
            if (steps.put(migration.from(), method) != null) {
                throw new BasaltException(name + " is one of two migrations from version " + migration.from());
            }
            method.setAccessible(true);
        }
        return steps;
    }
}
