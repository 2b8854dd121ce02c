package dev.basalt.reload.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.app.internal.shared.Watcher;
import dev.basalt.console.Console;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Swaps each new build into the game between frames, and goes back to the one before if the new one throws. */
@SuppressWarnings("NullAway.Init") // The app calls open, start and attach before anything else.
public final class SourceWatcher implements Watcher, Reloadable {
    private static final Logger LOG = LoggerFactory.getLogger(SourceWatcher.class);
    /** How much play is lost at most when new code throws. */
    private static final int TICKS_BETWEEN_SNAPSHOTS = 60;

    private Game original;
    private ClassLoader parent;
    private Project project;
    private Set<String> built;
    private BuildLoop builds;
    private Swapper swapper;
    private World world;
    private Classes running;
    /** What ran before the latest reload. */
    private @Nullable Classes fallback;

    private @Nullable Snapshot whole;
    private @Nullable Runnable asked;

    @Override
    public Code open(Game game, LaunchOptions options) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty() || ToolProvider.getSystemJavaCompiler() == null) {
            throw new BasaltException(
                    "--watch needs a JDK, and " + System.getProperty("java.home") + " has no compiler.");
        }
        original = game;
        parent = game.getClass().getClassLoader();
        project = Project.of(game.getClass(), parent, options);
        Classes first = Classes.read(project.outputs());
        built = Set.copyOf(first.bytes().keySet());
        builds = new BuildLoop(project, first);
        running = builds.buildScripts().orElse(first);
        return codeOf(running);
    }

    @Override
    public List<Path> assetFolders() {
        return project.assets();
    }

    @Override
    public void start(App app) {
        world = app.world();
        Console console = world.resource(Console.class);
        console.command("reload", "runs set-up again, and keeps the world", () -> asked = () -> again(true));
        console.command("restart", "runs set-up again, and starts from its world", () -> asked = () -> again(false));
        builds.start(original.getClass().getNestHost().getName());
        LOG.info(
                "Watching {}",
                project.sources().isEmpty()
                        ? project.scripts()
                        : project.sources().get(0));
    }

    @Override
    public void attach(Swapper given) {
        swapper = given;
    }

    @Override
    public void beforeFrame(App app) {
        BuildLoop.Build build = builds.take();
        Classes before = running;
        long start = System.nanoTime();
        if (build != null && swap(build.classes(), true)) {
            fallback = before;
            LOG.info(
                    "Reloaded the code at tick {}, {} ms after the save, of which set-up took {} ms",
                    world.tick(),
                    Math.max(0, Duration.between(build.savedAt(), Instant.now()).toMillis()),
                    TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        }
        Runnable request = asked;
        asked = null;
        if (request != null) request.run();
        if (fallback != null && (whole == null || Math.abs(world.tick() - whole.tick()) >= TICKS_BETWEEN_SNAPSHOTS)) {
            keepWorld();
        }
    }

    @Override
    public void forget(Reload reload) {
        whole = null;
    }

    @Override
    public boolean recover(Throwable failure) {
        Classes previous = fallback;
        fallback = null;
        if (previous == null || whole == null) return false;
        world.restore(whole);
        LOG.error(
                "The new code failed, so the game goes back to tick {} and the old code. {}",
                world.tick(),
                explain(failure));
        LOG.debug("Where it was thrown", failure);
        return swap(previous, true);
    }

    @Override
    public void stop(App app) {
        builds.close();
    }

    private void again(boolean keepWorld) {
        if (swap(running, keepWorld)) {
            LOG.info("{} at tick {}", keepWorld ? "Reloaded the code" : "Restarted", world.tick());
        }
    }

    private void keepWorld() {
        try {
            whole = world.snapshot(whole != null ? whole : new Snapshot());
        } catch (IllegalStateException e) {
            fallback = null;
            LOG.warn("There is no way back if the new code fails: {}", e.getMessage());
        }
    }

    private boolean swap(Classes next, boolean keepWorld) {
        Throwable failure = swapper.swap(codeOf(next), keepWorld).orElse(null);
        if (failure == null) {
            running = next;
        } else {
            LOG.error("The new code cannot start, so the old code runs on. {}", explain(failure));
            LOG.debug("Where it was thrown", failure);
        }
        return failure == null;
    }

    /** Gives the cause, and the line of the game at which it arose. */
    private static String explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null && !(cause instanceof BasaltException)) cause = cause.getCause();
        String place = Arrays.stream(cause.getStackTrace())
                .filter(frame -> "game".equals(frame.getClassLoaderName()))
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .findFirst()
                .orElse("");
        return (cause instanceof BasaltException ? cause.getMessage() : cause.toString()) + place;
    }

    private Code codeOf(Classes classes) {
        GameLoader loader = new GameLoader(classes, built, parent);
        return new Code(
                () -> project.sources().isEmpty()
                        ? original
                        : create(load(original.getClass().getName(), loader), Game.class),
                loader,
                app -> app.add(classes.scripts().stream()
                        .<Class<?>>map(name -> load(name, loader))
                        .filter(type ->
                                Plugin.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()))
                        .map(type -> create(type, Plugin.class))
                        .toArray(Plugin[]::new)));
    }

    private static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new BasaltException("The class " + name + " is gone. Start the game again to run another.", e);
        }
    }

    private static <T> T create(Class<?> type, Class<T> kind) {
        try {
            Constructor<? extends T> constructor = type.asSubclass(kind).getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(type.getName() + " failed to construct", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new BasaltException(type.getName() + " needs a constructor that takes no arguments.", e);
        }
    }
}
