package dev.basalt.app;

import dev.basalt.app.internal.Plugins;
import dev.basalt.app.internal.shared.Watcher;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.Unloader;
import dev.basalt.module.internal.LoadedGame;
import dev.basalt.save.internal.Archive;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Changes the code of a running app. A reload is a save, a set-up and a load: the world goes to bytes that name no
 * class, all that the old set-up added is taken out, and the new set-up runs on the world as the first one found it.
 */
final class Reloader implements Watcher.Swapper {
    private static final Logger LOG = LoggerFactory.getLogger(Reloader.class);

    private final App app;
    private final Archive archive;
    private final Plugins plugins;
    private final Unloader unloader;
    private final SetupLocals locals;
    private final List<Plugin> gamePlugins = new ArrayList<>();
    private final byte[] emptyWorld;
    private Watcher.Code code;

    Reloader(App app, Archive archive, Plugins plugins, Watcher.Code code) {
        this.app = app;
        this.archive = archive;
        this.plugins = plugins;
        this.code = code;
        unloader = app.world().resource(Unloader.class);
        locals = new SetupLocals(app.world(), unloader);
        emptyWorld = Archive.pack(app.world().snapshot());
    }

    /** Runs a part of the game's set-up, and notes what it adds. */
    void track(Runnable setup) {
        int before = plugins.started().size();
        try {
            unloader.track(() -> locals.track(setup));
        } finally {
            gamePlugins.addAll(
                    plugins.started().subList(before, plugins.started().size()));
        }
    }

    void beforeSetup() {
        staying().forEach(Reloadable::beforeSetup);
    }

    boolean isGames(Plugin plugin) {
        return gamePlugins.contains(plugin);
    }

    @Override
    public Optional<Throwable> swap(Watcher.Code next, boolean keepWorld) {
        if (app.phase() != App.Phase.IDLE) throw new IllegalStateException("Reload between ticks and frames");
        Watcher.Code previous = code;
        Leaving leaving = new Leaving();
        List<Reloadable> told = new ArrayList<>();
        try {
            byte[] world;
            LoadedGame loaded;
            try {
                world = Archive.pack(app.world().snapshot());
                loaded = LoadedGame.of(next.game().get(), next.classes(), app.options());
            } catch (RuntimeException | LinkageError e) {
                return Optional.of(e);
            }
            SetupLocals.Changes moved = locals.changes(leaving);
            try {
                for (Reloadable plugin : staying()) {
                    plugin.beforeReload(leaving);
                    told.add(plugin);
                }
            } catch (RuntimeException refusal) {
                loaded.close();
                return Optional.of(refusal);
            }
            Throwable failure = null;
            try {
                install(next, loaded, keepWorld ? world : null);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                failure = e;
                install(previous, LoadedGame.of(previous.game().get(), previous.classes(), app.options()), world);
            }
            if (keepWorld || failure != null) locals.apply(moved);
            return Optional.ofNullable(failure);
        } finally {
            told.forEach(plugin -> plugin.afterReload(leaving));
        }
    }

    private void install(Watcher.Code next, LoadedGame loaded, byte @Nullable [] state) {
        World world = app.world();
        Leaving leaving = new Leaving();
        locals.despawn(leaving);
        stop(leaving);
        code = next;
        app.replace(loaded, leaving);
        loaded.inContext(() -> {
            for (Reloadable plugin : staying()) plugin.forget(leaving);
            world.restore(archive.unpack(emptyWorld, new HashSet<>()));
            unloader.unload(leaving::isOwn);
            app.setUpAgain(this, next);
            archive.noteFirstResources();
            if (state == null) return;
            Set<String> warnings = new LinkedHashSet<>();
            world.restore(archive.unpack(state, warnings));
            archive.afterUnpack(warnings);
            warnings.forEach(warning -> LOG.warn("Reloading: {}", warning));
        });
    }

    private void stop(Leaving leaving) {
        List<Plugin> started = plugins.started();
        for (int i = started.size() - 1; i >= 0; i--) {
            if (!leaving.takes(started.get(i))) continue;
            Plugin plugin = started.remove(i);
            try {
                plugin.stop(app);
            } catch (RuntimeException e) {
                LOG.warn("{} failed to stop", plugin.getClass().getName(), e);
            }
        }
        gamePlugins.clear();
    }

    private List<Reloadable> staying() {
        Leaving leaving = new Leaving();
        return plugins.started().stream()
                .filter(plugin -> plugin instanceof Reloadable && !leaving.takes(plugin))
                .map(Reloadable.class::cast)
                .toList();
    }

    /** The code that runs as this is made. */
    private final class Leaving implements Reload {
        private final List<ClassLoader> loaders = List.of(code.classes(), app.classLoader());
        private final Set<Class<?>> restarted =
                gamePlugins.stream().map(Object::getClass).collect(Collectors.toSet());

        boolean isOwn(Class<?> type) {
            return type.getClassLoader() != null && loaders.contains(type.getClassLoader());
        }

        boolean takes(Plugin plugin) {
            return isGames(plugin) || isOwn(plugin.getClass());
        }

        @Override
        public boolean isOld(@Nullable Object subject) {
            if (subject == null) return false;
            if (subject instanceof Class<?> type) return isOwn(type);
            // A plugin's lambdas and nested classes are in its nest.
            return isOwn(subject.getClass())
                    || restarted.contains(subject.getClass().getNestHost());
        }

        @Override
        public Supplier<Snapshot> carry(Snapshot snapshot) {
            return carried(archive, Archive.pack(snapshot));
        }
    }

    /** Static, so that a plugin may keep the result without keeping old classes. */
    private static Supplier<Snapshot> carried(Archive archive, byte[] bytes) {
        return () -> archive.unpack(bytes, new HashSet<>());
    }
}
