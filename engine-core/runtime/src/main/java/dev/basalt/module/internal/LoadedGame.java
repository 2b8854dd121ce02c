package dev.basalt.module.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.module.Modules;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A game with its add-ons, whose classes share one loader so that each can use those that it requires. */
public final class LoadedGame implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LoadedGame.class);

    private final List<Manifest> modules;
    private final ClassLoader classes;
    private final @Nullable URLClassLoader jars;
    private final Game game;

    private record Listing(List<Modules.Info> loaded) implements Modules {}

    private LoadedGame(@Nullable Game given, List<Manifest> modules, ClassLoader parent) {
        this.modules = modules;
        URL[] urls = jarsOf(modules).stream().map(LoadedGame::url).toArray(URL[]::new);
        jars = urls.length == 0 ? null : new URLClassLoader("modules", urls, parent);
        classes = jars == null ? parent : jars;
        try {
            game = given != null ? given : create(LoadOrder.theGame(modules), Game.class);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /**
     * Checks and opens the modules of a game and of its options. No add-on's code runs yet.
     *
     * @param classes what loads the game's own classes
     */
    public static LoadedGame of(Game game, ClassLoader classes, LaunchOptions options) {
        List<Path> places = new ArrayList<>(game instanceof JarGame packed ? packed.places() : List.of());
        places.addAll(options.modules());
        List<Manifest> found = new ArrayList<>();
        if (!(game instanceof JarGame)) found.add(Manifest.of(game, classes));
        found.addAll(find(places));
        return new LoadedGame(game instanceof JarGame ? null : game, LoadOrder.of(found, Engine.VERSION), classes);
    }

    /** Opens jars to ask the game who it is. What its add-ons need may yet come from the command line. */
    static LoadedGame gameAlone(List<Path> places) {
        List<Manifest> found = find(places);
        try {
            return new LoadedGame(null, found, Thread.currentThread().getContextClassLoader());
        } catch (BasaltException e) {
            // Another engine or a missing library explains a class that does not load.
            LoadOrder.of(found, Engine.VERSION);
            throw e;
        }
    }

    public GameInfo info() {
        return game.info();
    }

    public ClassLoader classes() {
        return classes;
    }

    /** Returns the jars in the order in which they load. */
    public List<Path> jars() {
        return jarsOf(modules);
    }

    /** Runs something that looks services up, so that it finds those of the modules too. */
    public void inContext(Runnable work) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(classes);
        try {
            work.run();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    public void setup(App app) {
        app.world()
                .setResource(new Listing(modules.stream()
                        .map(module -> new Modules.Info(module.id(), module.version(), module.description()))
                        .toList()));
        for (Manifest module : modules) {
            if (module.isGame()) {
                game.setup(app);
            } else if (module.entry() != null) {
                start(module, app);
            }
        }
    }

    private void start(Manifest module, App app) {
        Plugin plugin = create(module, Plugin.class);
        try {
            app.add(plugin);
        } catch (RuntimeException | LinkageError e) {
            String why = e instanceof BasaltException ? e.getMessage() : e.toString();
            throw new BasaltException("The module " + module + " failed to start: " + why, e);
        }
    }

    @Override
    public void close() {
        try {
            if (jars != null) jars.close();
        } catch (IOException e) {
            LOG.debug("Cannot close the modules", e);
        }
    }

    private <T> T create(Manifest module, Class<T> kind) {
        String subject = "The module " + module + " names the class " + module.entry() + ", which ";
        try {
            Class<?> type = Class.forName(Objects.requireNonNull(module.entry()), false, classes);
            if (!kind.isAssignableFrom(type)) throw new BasaltException(subject + "is not a " + kind.getSimpleName());
            return kind.cast(type.getConstructor().newInstance());
        } catch (ClassNotFoundException e) {
            throw new BasaltException(subject + "it does not hold", e);
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw new BasaltException(subject + "failed to construct: " + e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new BasaltException(
                    subject + "is not a public class with a public constructor that takes no arguments", e);
        } catch (LinkageError e) {
            throw new BasaltException(subject + "does not fit this game or this Java: " + e, e);
        }
    }

    private static List<Manifest> find(List<Path> places) {
        Set<Path> seen = new HashSet<>();
        List<Manifest> found = new ArrayList<>();
        for (Path place : places) {
            if (!Files.exists(place)) throw new BasaltException("There is no module or folder of modules at " + place);
            try (Stream<Path> files =
                    Files.isDirectory(place) ? Files.list(place).filter(LoadedGame::isJar) : Stream.of(place)) {
                for (Path jar : files.sorted().toList()) {
                    if (seen.add(jar.toRealPath())) found.add(Manifest.of(jar));
                }
            } catch (IOException e) {
                throw new BasaltException("Cannot read the modules in " + place + ": " + e, e);
            }
        }
        return found;
    }

    /** macOS leaves a hidden file of the same ending beside each one that it copies to another file system. */
    private static boolean isJar(Path file) {
        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".jar") && !name.startsWith(".") && !Files.isDirectory(file);
    }

    private static List<Path> jarsOf(List<Manifest> modules) {
        return modules.stream().map(Manifest::jar).filter(Objects::nonNull).toList();
    }

    private static URL url(Path jar) {
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new BasaltException(jar + " is not a file that classes can load from", e);
        }
    }
}
