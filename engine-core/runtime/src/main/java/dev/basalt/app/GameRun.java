package dev.basalt.app;

import dev.basalt.app.internal.AllocationMeter;
import dev.basalt.app.internal.CrashReport;
import dev.basalt.app.internal.Flags;
import dev.basalt.app.internal.FrameLimiter;
import dev.basalt.app.internal.Interruption;
import dev.basalt.app.internal.OutputFiles;
import dev.basalt.app.internal.RunReport;
import dev.basalt.app.internal.ThreadFailures;
import dev.basalt.app.internal.shared.OutsideFailure;
import dev.basalt.app.internal.shared.Renderer;
import dev.basalt.console.Console;
import dev.basalt.console.internal.Interpreter;
import dev.basalt.ecs.World;
import dev.basalt.graphics.RenderStats;
import dev.basalt.replay.Playback;
import dev.basalt.replay.Replays;
import dev.basalt.replay.internal.ReplayPlugin;
import dev.basalt.save.Saves;
import dev.basalt.save.internal.FileHeader;
import dev.basalt.save.internal.FileKind;
import dev.basalt.spi.TickDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run of a game from the command line: its loop, and the files that it leaves. */
final class GameRun {
    private static final Logger LOG = LoggerFactory.getLogger(GameRun.class);
    /** How long a game that was meant for a window runs when there is no display. */
    private static final long PREVIEW_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final long SECONDS_TO_STOP = 10;

    private final Game game;
    private final Flags flags;
    private final AllocationMeter allocation = new AllocationMeter();
    /** The console, if its lines all come from the command line, so that a script must hear of a failure. */
    private @Nullable Interpreter scripted;

    private Optional<Path> crashReport = Optional.empty();

    GameRun(Game game, Flags flags) {
        this.game = game;
        this.flags = flags;
    }

    void run() {
        Renderer renderer = flags.mode() == LaunchOptions.Mode.HEADLESS ? null : App.findRenderer();
        boolean noDisplay = renderer != null && flags.mode() == LaunchOptions.Mode.WINDOW && !renderer.canOpenWindow();
        Path screenshot = flags.screenshot;
        if (noDisplay) {
            LOG.warn("There is no display, so this runs offscreen{}.", flags.ticks == null ? " for a few seconds" : "");
            if (screenshot == null) screenshot = game.info().dataFolder().resolve("screenshot.png");
        }
        // A path that cannot be written is found now, not after the run.
        OutputFiles.prepare(screenshot);
        OutputFiles.prepare(flags.report);
        OutputFiles.prepare(flags.frameGraph);
        OutputFiles.prepare(flags.save);
        OutputFiles.prepare(flags.record);
        LaunchOptions options = options(noDisplay ? LaunchOptions.Mode.OFFSCREEN : flags.mode());
        try (Interruption interruption = new Interruption(SECONDS_TO_STOP);
                ThreadFailures failures = new ThreadFailures()) {
            RunReport report;
            Optional<Playback> replay;
            try (App app = start(options, renderer)) {
                if (flags.printSchedule) {
                    System.out.print(app.schedule().describe());
                    return;
                }
                interruption.quits(app::quitNow);
                try {
                    replay = begin(app);
                    loop(
                            app,
                            replay,
                            failures,
                            flags.ticks == null && replay.isEmpty() && (noDisplay || screenshot != null));
                    report = report(app, replay);
                } catch (OutsideFailure e) {
                    // The game itself is sound, and the link's statistics are most wanted when it has failed.
                    if (app.phase() == App.Phase.IDLE) write(report(app, Optional.empty()), renderer);
                    throw e;
                } catch (RuntimeException | Error e) {
                    noteCrash(options, app, e);
                    throw e;
                }
                if (flags.save != null) app.world().resource(Saves.class).write(flags.save);
                if (flags.frameGraph != null) writeFrameGraph(app, flags.frameGraph);
                if (renderer != null && screenshot != null) renderer.saveScreenshot(screenshot);
                if (noDisplay && screenshot != null) {
                    System.out.println("The picture is in " + screenshot.toAbsolutePath());
                }
            }
            write(report, renderer);
            replay.ifPresent(this::judge);
            if (scripted != null && scripted.hasFailed()) throw new BasaltException("A line of --exec failed.");
        }
    }

    private @Nullable RunReport report(App app, Optional<Playback> replay) {
        if (flags.report == null) return null;
        RunReport report = RunReport.of(app, allocation.bytesPerTick(app.ticksRun()), replay);
        app.driver().ifPresent(report::add);
        return report;
    }

    private void write(@Nullable RunReport report, @Nullable Renderer renderer) {
        if (report == null || flags.report == null) return;
        report.write(flags.report, renderer == null ? 0 : renderer.validationMessages());
    }

    /** Returns the folder of the report on the error that ended the run, if one was written. */
    Optional<Path> crashReport() {
        return crashReport;
    }

    private LaunchOptions options(LaunchOptions.Mode mode) {
        LaunchOptions options = flags.options(mode);
        // Set-up may make assets from the seed. This also refuses a bad file before a window opens.
        if (flags.load != null) options = withSeedOf(FileHeader.of(flags.load, FileKind.SAVE), options);
        if (flags.replay != null) options = withSeedOf(FileHeader.of(flags.replay, FileKind.REPLAY), options);
        if (flags.settings != null) return options.settings(flags.settings);
        // Runs without a window are for scripts, whose results must not depend on who runs them.
        return mode == LaunchOptions.Mode.WINDOW
                ? options.settings(game.info().dataFolder().resolve("settings.json"))
                : options;
    }

    private LaunchOptions withSeedOf(FileHeader header, LaunchOptions options) {
        return flags.seed == null ? options.seed(header.seed()) : options;
    }

    private App start(LaunchOptions options, @Nullable Renderer renderer) {
        try {
            return App.start(game, options, renderer);
        } catch (RuntimeException | Error e) {
            noteCrash(options, null, e);
            throw e;
        }
    }

    /** Acts on the flags that decide where the run starts, and returns the replay if it plays one. */
    private Optional<Playback> begin(App app) {
        World world = app.world();
        if (app.options().network().needsNetwork() && app.driver().isEmpty()) {
            throw new BasaltException(app.info().name() + " is not a networked game, so it has no --host, --join or"
                    + " --sync-test. Add dev.basalt:basalt-net, and enable Replication or Rollback in its setup.");
        }
        if (flags.frameGraph != null) world.resource(RenderStats.class).timesPasses(true);
        if (flags.load != null) world.resource(Saves.class).read(flags.load);
        Replays replays = world.resource(Replays.class);
        if (replays instanceof ReplayPlugin plugin) plugin.keepRecentForCrashes();
        Playback replay = flags.replay == null ? null : replays.play(flags.replay);
        if (replay != null && flags.seek != null) replay.seek(flags.seek);
        if (world.resource(Console.class) instanceof Interpreter console) {
            if (flags.terminal || !flags.consoleLines.isEmpty()) console.echoTo(System.out::println);
            flags.consoleLines.forEach(console::run);
            boolean typed = flags.terminal || app.options().mode() == LaunchOptions.Mode.WINDOW;
            if (!typed && !flags.consoleLines.isEmpty()) scripted = console;
            if (flags.terminal) console.readFrom(System.in);
        }
        // The app closes it, also after a crash.
        if (flags.record != null) replays.record(flags.record);
        return Optional.ofNullable(replay);
    }

    /** A bad file or a missing driver at the start is no crash. */
    private void noteCrash(LaunchOptions options, @Nullable App app, Throwable error) {
        if (error instanceof BasaltException && (app == null || app.ticksRun() == 0)) return;
        if (error instanceof OutsideFailure) return;
        crashReport = CrashReport.write(
                game.info(), options, app, Thread.currentThread().getName(), error);
    }

    /** A divergence is a fault if nothing has changed since the recording, and is otherwise to be expected. */
    private void judge(Playback replay) {
        replay.divergence().ifPresent(divergence -> {
            if (replay.isSameVersion()) throw new BasaltException(flags.replay + ": " + divergence);
            LOG.warn("{}: {}", flags.replay, divergence);
        });
    }

    private static void writeFrameGraph(App app, Path file) {
        try {
            Files.writeString(file, app.world().resource(RenderStats.class).frameGraph());
        } catch (IOException e) {
            throw new BasaltException("Cannot write the frame graph " + file + ": " + e.getMessage(), e);
        }
    }

    /**
     * Runs ticks and frames until the game quits or the tick count is reached.
     *
     * @param preview whether a run with no window and no other end is to stop after a few seconds
     */
    private void loop(App app, Optional<Playback> replay, ThreadFailures failures, boolean preview) {
        long first = app.ticksRun();
        long count = Math.min(
                Objects.requireNonNullElse(flags.ticks, Long.MAX_VALUE),
                replay.map(playing -> playing.lastTick() - playing.tick()).orElse(Long.MAX_VALUE));
        long last = count > Long.MAX_VALUE - first ? Long.MAX_VALUE : first + count;
        allocation.start(first, last);
        boolean inWindow = app.options().mode() == LaunchOptions.Mode.WINDOW;
        // Somebody who edits or types needs real time, unless the run is to end by itself.
        boolean attended = (app.options().watch() || flags.terminal) && count == Long.MAX_VALUE;
        TickDriver driver = app.driver().orElse(null);
        Pace pace = app.world().resource(Pace.class);
        FrameLimiter limiter = new FrameLimiter(System::nanoTime, LockSupport::parkNanos);
        long start = System.nanoTime();
        long heldFrames = 0;
        do {
            // No tick runs while the editor holds the game, so its frames count in their place.
            boolean held = app.options().edit() && pace.paused();
            if (held && flags.ticks != null) heldFrames++;
            try {
                if (inWindow) {
                    app.advance(limiter.awaitFrame(pace.frameCap()), last);
                } else if (attended || (driver != null && driver.isPaced())) {
                    app.advance(
                            limiter.awaitFrame(app.world().resource(Time.class).ticksPerSecond()), last);
                } else {
                    if (!held) app.runTicks(1, last);
                    app.frame();
                }
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                if (!app.recover(e)) throw e;
            }
            if (preview && !inWindow && System.nanoTime() - start > PREVIEW_NANOS) app.quitNow();
            if (!inWindow && flags.ticks == null && app.isAutoplayFinished()) app.quitNow();
            allocation.reached(app.ticksRun());
            ThreadFailures.Failure failure = failures.take();
            if (failure != null) {
                CrashReport.write(game.info(), app.options(), app, failure.thread(), failure.error())
                        .ifPresent(folder -> LOG.info("A crash report is in {}", folder));
            }
        } while (app.ticksRun() < last - heldFrames && !app.isQuitting());
    }
}
