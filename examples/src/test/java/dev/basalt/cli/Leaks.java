package dev.basalt.cli;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/** Says what keeps a class loader alive, for the message of a test that has failed. */
final class Leaks {
    private record Step(Object object, String path) {}

    private Leaks() {}

    static String path(Object root, ClassLoader loader) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        ArrayDeque<Step> waiting = new ArrayDeque<>(List.of(new Step(root, "app")));
        List<String> found = new ArrayList<>();
        while (!waiting.isEmpty() && found.size() < 3) {
            Step step = waiting.remove();
            Object object = step.object();
            if (object == null || object instanceof Reference || !seen.add(object)) continue;
            Class<?> type = object instanceof Class<?> given ? given : object.getClass();
            if (object == loader || type.getClassLoader() == loader) {
                found.add(step.path() + " = " + type.getName());
            } else {
                follow(object, (name, next) -> waiting.add(new Step(next, step.path() + name)));
            }
        }
        return "the old loader is gone, but is kept by " + found;
    }

    private static void follow(Object object, BiConsumer<String, Object> next) {
        if (object instanceof Object[] array) Arrays.stream(array).forEach(item -> next.accept("[]", item));
        if (object instanceof AtomicReference<?> reference) next.accept("", reference.get());
        if (object.getClass().getClassLoader() == null) {
            if (object instanceof Collection<?> items) next.accept("", items.toArray());
            if (object instanceof Map<?, ?> map) next.accept("", List.of(map.keySet(), map.values()));
        }
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getType().isPrimitive()
                        || Modifier.isStatic(field.getModifiers())
                        || !field.trySetAccessible()) continue;
                try {
                    next.accept("." + field.getName(), field.get(object));
                } catch (IllegalAccessException e) {
                    throw new AssertionError(e);
                }
            }
        }
    }
}
