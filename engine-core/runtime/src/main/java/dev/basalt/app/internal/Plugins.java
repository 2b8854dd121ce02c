package dev.basalt.app.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An app's plugins, in the order in which they started. */
public final class Plugins {
    private final List<Plugin> started = new ArrayList<>();
    private final List<Plugin> starting = new ArrayList<>();

    public List<Plugin> started() {
        return started;
    }

    public void start(App app, List<Plugin> offered) {
        for (int i = 0; i < offered.size(); i++) {
            Class<?> type = offered.get(i).getClass();
            if (Stream.of(started, starting, offered.subList(0, i))
                    .flatMap(List::stream)
                    .anyMatch(other -> other.getClass() == type)) {
                throw new IllegalArgumentException("The plugin " + type.getName()
                        + " was added twice. Add it once, ahead of the plugins that depend on it,"
                        + " or not at all if the engine starts it from the class path.");
            }
        }
        for (Plugin plugin : offered) {
            if (find(plugin.getClass(), started) == null) start(app, plugin, offered);
        }
    }

    /** Stops every plugin even if some throw, and then throws the first failure. */
    public void stop(App app) {
        Throwable failure = null;
        while (!started.isEmpty()) {
            try {
                started.remove(started.size() - 1).stop(app);
            } catch (RuntimeException | Error e) {
                if (failure == null) {
                    failure = e;
                } else if (failure != e) {
                    failure.addSuppressed(e);
                }
            }
        }
        if (failure instanceof Error error) throw error;
        if (failure instanceof RuntimeException exception) throw exception;
    }

    private void start(App app, Plugin plugin, List<Plugin> offered) {
        starting.add(plugin);
        try {
            for (Class<? extends Plugin> needed : plugin.dependencies()) {
                if (find(needed, started) != null) continue;
                Plugin waiting = find(needed, starting);
                if (waiting != null) throw cycleFrom(waiting);
                Plugin given = find(needed, offered);
                start(app, given != null ? given : create(needed, plugin), offered);
            }
            plugin.start(app);
            started.add(plugin);
        } finally {
            starting.remove(starting.size() - 1);
        }
    }

    private IllegalArgumentException cycleFrom(Plugin first) {
        String path = Stream.concat(
                        starting.subList(starting.indexOf(first), starting.size()).stream(), Stream.of(first))
                .map(plugin -> plugin.getClass().getSimpleName())
                .collect(Collectors.joining(" needs "));
        return new IllegalArgumentException("Plugins depend on each other: " + path);
    }

    private static Plugin create(Class<? extends Plugin> type, Plugin dependent) {
        try {
            return type.getConstructor().newInstance();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException failure) throw failure;
            throw new IllegalStateException(
                    "The plugin " + type.getSimpleName() + " failed to construct", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    dependent.getClass().getSimpleName() + " needs the plugin " + type.getSimpleName()
                            + ", which is not a public class with a public constructor that takes no arguments. Add it first.",
                    e);
        }
    }

    private static @Nullable Plugin find(Class<?> type, List<Plugin> plugins) {
        return plugins.stream().filter(type::isInstance).findFirst().orElse(null);
    }
}
