package dev.basalt.ecs.internal;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.CursorOf;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.ecs.spi.SystemRunner;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds generated code from the classes that it was generated for. */
public final class Schemas {
    private static final String INDEX = "META-INF/basalt/schemas";
    private static final String PROCESSOR_ADVICE =
            " Is dev.basalt:basalt-processor named among the compiler's annotation processors?";

    private Schemas() {}

    public static ComponentSchema<?> component(Class<?> type) {
        if (type.isAnnotationPresent(Component.class)) return (ComponentSchema<?>) of(type);
        throw new IllegalArgumentException(
                type.getName() + " is not a component. " + advice(type, "Annotate it with @Component."));
    }

    /** Says what to do with a type that was given in the wrong place. Only a plain class of the game's wants annotating. */
    static String advice(Class<?> type, String annotate) {
        CursorOf cursor = type.getAnnotation(CursorOf.class);
        if (cursor != null) return "Use " + cursor.value().getSimpleName() + " itself.";
        if (type == Class.class) return "Pass a value, such as new Frozen(), not its class.";
        if (type.isAnnotationPresent(Component.class)) return "It is a component, which is spawned or inserted.";
        if (type.isAnnotationPresent(Event.class)) return "It is an event, which is emitted.";
        if (type.isAnnotationPresent(Resource.class) || type.isAnnotationPresent(Service.class)) {
            return "It is a resource, which setResource adds.";
        }
        if (Handle.class.isAssignableFrom(type) || type.getName().contains(".internal.")) {
            return "Pass the component that holds it, such as Mesh.of(...), Model.of(...) or Collider.of(...).";
        }
        return annotate;
    }

    public static Schema<?> of(Class<?> type) {
        requireProcessable(type);
        String prefix = type.getPackageName().isEmpty() ? "" : type.getPackageName() + ".";
        Schema<?> schema = load(prefix + type.getSimpleName() + "Schema", type.getClassLoader());
        if (schema.type() != type) {
            throw new IllegalStateException(type.getName() + " and "
                    + schema.type().getName() + " have the same simple name in one package. Rename one.");
        }
        return schema;
    }

    /** Returns the runners for the system methods of an object. */
    public static List<SystemRunner> runners(Object system) {
        Class<?> type = system.getClass();
        requireProcessable(type);
        try {
            Class<?> generated =
                    Class.forName(type.getName().replace('$', '_') + "Runners", true, type.getClassLoader());
            Method factory = generated.getMethod("of", type);
            factory.setAccessible(true);
            return List.of((SystemRunner[]) factory.invoke(null, system));
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException(
                    system instanceof Class<?> given
                            ? "Add an instance of " + given.getSimpleName() + ", not its class."
                            : type.getName() + " has no systems. Do its methods have @Each or @Run?" + PROCESSOR_ADVICE,
                    e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create the systems of " + type.getName() + ": " + e.getCause(), e);
        }
    }

    public static List<Schema<?>> indexed(ClassLoader loader) {
        Set<String> classNames = new TreeSet<>();
        try {
            for (URL index : Collections.list(loader.getResources(INDEX))) {
                try (var lines =
                        new BufferedReader(new InputStreamReader(index.openStream(), StandardCharsets.UTF_8))) {
                    lines.lines().filter(line -> !line.isBlank()).forEach(classNames::add);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + INDEX, e);
        }
        List<Schema<?>> schemas = new ArrayList<>();
        for (String className : classNames) {
            // A failed compilation leaves an index without its classes, and the next build reads it before compiling.
            if (loader.getResource(className.replace('.', '/') + ".class") != null) {
                schemas.add(load(className, loader));
            }
        }
        schemas.sort(Comparator.comparing(Schema::name));
        return List.copyOf(schemas);
    }

    private static void requireProcessable(Class<?> type) {
        if (type.getCanonicalName() == null) {
            throw new IllegalArgumentException(type.getName() + " is anonymous or declared inside a method, where"
                    + " annotation processors cannot see it. Make it a top-level or a static nested class.");
        }
    }

    private static Schema<?> load(String className, ClassLoader loader) {
        try {
            return (Schema<?>)
                    Class.forName(className, true, loader).getField("INSTANCE").get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(className + " was not generated." + PROCESSOR_ADVICE, e);
        }
    }
}
