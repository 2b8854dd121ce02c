package dev.basalt.app;

import dev.basalt.app.internal.DefaultPlugins;
import dev.basalt.app.internal.Plugins;
import dev.basalt.app.internal.shared.EditorBackend;
import dev.basalt.app.internal.shared.Renderer;
import dev.basalt.app.internal.shared.Watcher;
import dev.basalt.asset.internal.AssetPlugin;
import dev.basalt.ecs.Schedule;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.SystemOptions;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.input.InputSource;
import dev.basalt.module.internal.LoadedGame;
import dev.basalt.save.internal.Archive;
import dev.basalt.save.internal.SafeFile;
import dev.basalt.save.internal.tree.SchemaCatalog;
import dev.basalt.scene.internal.SetupEdits;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.spi.Reload;
import dev.basalt.spi.TickDriver;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One running game: its world, schedule and plugins. {@link Engine#run} makes one and drives it; a test or a tool can
 * do the same, and several can live in one JVM.
 */
public final class App implements AutoCloseable {
    /** What an app is doing. */
    public enum Phase {
        /** The plugins are starting, or the game is being set up. */
        SETUP,
        /** A tick is running. */
        TICK,
        /** A frame's systems are running. */
        FRAME,
        /** It is between ticks and frames. */
        IDLE
    }

    private final GameInfo info;
    private final LaunchOptions options;
    private final World world = new World();
    private final Schedule schedule;
    private final Plugins plugins = new Plugins();
    private final FrameTime frameTime = new FrameTime();
    private final Pace pace = new Pace();
    private final @Nullable Renderer renderer;
    private volatile @Nullable EditorBackend editor;
    private volatile boolean quitting;
    private volatile Phase phase = Phase.SETUP;
    private long ticksRun;
    private @Nullable TickDriver driver;
    private Predicate<World> autoplayFinished = unused -> false;

    private LoadedGame game;
    private @Nullable Reloader reloader;
    private @Nullable Watcher watcher;

    private App(GameInfo info, LoadedGame game, LaunchOptions options, @Nullable Renderer renderer) {
        this.info = info;
        this.game = game;
        this.options = options;
        this.renderer = renderer;
        schedule = new Schedule(world, options.threads());
        schedule.checkMisuse(options.validate());
        world.setResource(new Time(world, Time.DEFAULT_TICKS_PER_SECOND));
        world.setResource(frameTime);
        world.setResource(pace);
    }

    /**
     * Starts the engine's plugins and, unless headless, the renderer, and then sets the game up. If any of that fails,
     * the plugins that had started are stopped.
     */
    public static App start(Game game, LaunchOptions options) {
        return start(game, options, options.mode() == LaunchOptions.Mode.HEADLESS ? null : findRenderer());
    }

    static App start(Game game, LaunchOptions options, @Nullable Renderer renderer) {
        GameInfo info = game.info();
        ClassLoader classPath = Thread.currentThread().getContextClassLoader();
        Watcher watcher = options.watch() ? findWatcher() : null;
        Watcher.Code code =
                watcher == null ? new Watcher.Code(() -> game, classPath, app -> {}) : watcher.open(game, options);
        App app = new App(info, LoadedGame.of(code.game().get(), code.classes(), options), options, renderer);
        app.watcher = watcher;
        try {
            app.game.inContext(() -> app.setUp(code, classPath));
            return app;
        } catch (RuntimeException | Error failure) {
            try {
                app.close();
            } catch (RuntimeException | Error e) {
                failure.addSuppressed(e);
            }
            throw failure;
        }
    }

    private void setUp(Watcher.Code code, ClassLoader classPath) {
        Archive archive = new Archive(this, new SchemaCatalog(), SafeFile.Disk.REAL);
        List<Path> watched = watcher == null ? List.of() : watcher.assetFolders();
        plugins.start(this, DefaultPlugins.create(archive, new AssetPlugin(classPath, watched, game.jars()), renderer));
        if (options.edit()) {
            editor = findEditor();
            add(editor);
        }
        if (renderer != null) add(renderer);
        if (watcher == null) {
            game.setup(this);
        } else {
            add(watcher);
            reloader = new Reloader(this, archive, plugins, code);
            watcher.attach(reloader);
            reloader.beforeSetup();
            reloader.track(() -> {
                game.setup(this);
                code.scripts().accept(this);
            });
        }
        phase = Phase.IDLE;
        for (Plugin plugin : List.copyOf(plugins.started())) {
            if (reloader != null && reloader.isGames(plugin)) {
                reloader.track(() -> plugin.afterSetup(this));
            } else {
                plugin.afterSetup(this);
            }
        }
        applySavedEdits();
    }

    private void applySavedEdits() {
        ((SetupEdits) world.resource(Documents.Opener.class)).applySaved();
    }

    void replace(LoadedGame next, Reload reload) {
        if (reload.isOld(driver)) driver = null;
        game.close();
        game = next;
    }

    /** Sets up the game that has replaced another, after those of its plugins that announce themselves. */
    void setUpAgain(Reloader tracker, Watcher.Code code) {
        int staying = plugins.started().size();
        tracker.beforeSetup();
        tracker.track(() -> {
            phase = Phase.SETUP;
            try {
                plugins.start(this, DefaultPlugins.announced(plugins.started()));
                game.setup(this);
                code.scripts().accept(this);
            } finally {
                phase = Phase.IDLE;
            }
            List<Plugin> started = List.copyOf(plugins.started());
            for (Plugin plugin : started.subList(staying, started.size())) plugin.afterSetup(this);
        });
        applySavedEdits();
    }

    /** Returns whether a game that is edited or watched has been mended after a failure. */
    boolean recover(Throwable failure) {
        EditorBackend host = editor;
        if (host != null && host.recover(this, failure)) return true;
        return watcher != null && watcher.recover(failure);
    }

    private static Watcher findWatcher() {
        return ServiceLoader.load(Watcher.class)
                .findFirst()
                .orElseThrow(() -> new BasaltException(
                        "Reloading is not on the class path. Add dev.basalt:basalt-reload, or run without --watch."));
    }

    static Renderer findRenderer() {
        return ServiceLoader.load(Renderer.class)
                .findFirst()
                .orElseThrow(
                        () -> new BasaltException(
                                "No renderer is on the class path. Add dev.basalt:basalt-render-vulkan, or run with --headless."));
    }

    private static EditorBackend findEditor() {
        return ServiceLoader.load(EditorBackend.class)
                .findFirst()
                .orElseThrow(() -> new BasaltException(
                        "The editor is not on the class path. Add dev.basalt:basalt-editor, or run without --edit."));
    }

    /** Returns the game's world. */
    public World world() {
        return world;
    }

    /** Returns the schedule, for its order and timings. Run it through this app, which also calls the plugins. */
    public Schedule schedule() {
        return schedule;
    }

    /** Returns the game's identity. */
    public GameInfo info() {
        return info;
    }

    /** Returns what loads the game's classes and those of its add-ons. With {@code --watch}, each reload has another. */
    public ClassLoader classLoader() {
        return game.classes();
    }

    /** Returns how the app was launched. */
    public LaunchOptions options() {
        return options;
    }

    /** Returns what the app is doing, for a service that must wait with a change until it can be made. */
    public Phase phase() {
        return phase;
    }

    /** Adds the system methods of an object: see {@link Schedule#add(Stage, Object)}. */
    public SystemOptions add(Stage stage, Object systems) {
        return schedule.add(stage, systems);
    }

    /** Adds a function as a system that runs alone, with the whole world. */
    public SystemOptions add(Stage stage, String name, Consumer<World> system) {
        return schedule.add(stage, name, system);
    }

    /** Starts plugins now, each after its dependencies and otherwise in the order given. */
    public void add(Plugin... added) {
        plugins.start(this, List.of(added));
    }

    /** Gives the game a scripted player, which supplies the input when the game is run with {@code --autoplay}. */
    public void autoplay(InputSource player) {
        if (options.autoplay()) world.resource(InputFeed.class).source(player);
    }

    /**
     * Gives the game a scripted player that comes to an end. A run with {@code --autoplay}, no window and no {@code --ticks}
     * stops once {@code finished} holds after a frame.
     */
    public void autoplay(InputSource player, Predicate<World> finished) {
        autoplay(player);
        if (options.autoplay()) autoplayFinished = finished;
    }

    boolean isAutoplayFinished() {
        return autoplayFinished.test(world);
    }

    /** Lets a network session decide which ticks {@link #advance} runs. An app has at most one driver. */
    public void drive(TickDriver newDriver) {
        if (driver != null) throw new IllegalStateException("This app's ticks already have a driver");
        driver = newDriver;
    }

    Optional<TickDriver> driver() {
        return Optional.ofNullable(driver);
    }

    /** Runs one tick, whatever the {@link Pace}. */
    public void tick() {
        List<Plugin> started = plugins.started();
        Phase before = phase;
        phase = Phase.TICK;
        try {
            for (int i = 0; i < started.size(); i++) started.get(i).beforeTick(this);
            schedule.tick();
        } finally {
            phase = before;
        }
        ticksRun++;
        for (int i = started.size() - 1; i >= 0; i--) started.get(i).afterTick(this);
    }

    /** Returns how many ticks this app has run, which unlike the world's count no load or restore changes. */
    long ticksRun() {
        return ticksRun;
    }

    /** Runs one frame that shows the latest tick, and counts as long as a tick. */
    public void frame() {
        beginFrame(1.0 / world.resource(Time.class).ticksPerSecond());
        finishFrame(1);
    }

    /** Lets real time pass: runs the ticks that the {@link Pace} makes due, and then one interpolated frame. */
    public void advance(long nanos) {
        advance(nanos, Long.MAX_VALUE);
    }

    /** Advances, but not beyond a tick count, at which the frame shows the final state. */
    void advance(long nanos, long lastTick) {
        long counted = Math.max(0, Math.min(nanos, Pace.MAX_FRAME_NANOS));
        beginFrame(counted / 1e9);
        int due = pace.ticksFor(counted, world.resource(Time.class).ticksPerSecond());
        runTicks(due, lastTick);
        boolean moving = ticksRun < lastTick && (driver == null || !driver.isWaiting());
        finishFrame(moving ? pace.alpha() : 1);
    }

    void runTicks(int due, long lastTick) {
        long before = ticksRun;
        if (driver == null) {
            for (int i = 0; i < due && ticksRun < lastTick && !quitting; i++) tick();
        } else if (before < lastTick) {
            ticksRun = before + driver.runTicks(due, lastTick - before);
        }
    }

    /**
     * Writes the last frame as a PNG file. Call it between frames, such as from {@link Plugin#beforeFrame}.
     *
     * @throws BasaltException if the app is headless, or the file cannot be written
     */
    public void screenshot(Path file) {
        if (renderer == null) throw new BasaltException("A headless game has no picture to save as " + file);
        renderer.saveScreenshot(file);
    }

    /**
     * Asks {@link Engine#run} to end after this frame. Any thread and any system may call it. In the editor it ends
     * only the play.
     */
    public void quit() {
        EditorBackend host = editor;
        if (host == null || !host.takesQuit()) quitNow();
    }

    /** Quits even if an editor would only stop the game. */
    void quitNow() {
        quitting = true;
    }

    /** Returns whether {@link #quit} was called. */
    public boolean isQuitting() {
        return quitting;
    }

    /** Stops the plugins in reverse order, and frees the threads and the world. */
    @Override
    public void close() {
        try (LoadedGame code = game;
                world;
                schedule) {
            plugins.stop(this);
        }
    }

    private void finishFrame(float alpha) {
        frameTime.show(alpha);
        Phase before = phase;
        phase = Phase.FRAME;
        try {
            schedule.frame();
        } finally {
            phase = before;
        }
        List<Plugin> started = plugins.started();
        for (int i = started.size() - 1; i >= 0; i--) started.get(i).afterFrame(this);
    }

    private void beginFrame(double seconds) {
        frameTime.begin(seconds);
        if (renderer != null) renderer.pollEvents();
        List<Plugin> started = plugins.started();
        for (int i = 0; i < started.size(); i++) started.get(i).beforeFrame(this);
    }
}
