package dev.basalt.app;

import dev.basalt.app.internal.AllocationMeter;
import dev.basalt.app.internal.Flags;
import dev.basalt.app.internal.FrameLimiter;
import dev.basalt.app.internal.Interruption;
import dev.basalt.app.internal.OutputFiles;
import dev.basalt.app.internal.RunReport;
import dev.basalt.ecs.World;
import dev.basalt.graphics.RenderStats;
import dev.basalt.spi.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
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
        LaunchOptions options = flags.options(noDisplay ? LaunchOptions.Mode.OFFSCREEN : flags.mode());
        if (flags.settings != null) {
            options = options.settings(flags.settings);
        } else if (options.mode() == LaunchOptions.Mode.WINDOW) {
            // Runs without a window are for scripts, whose results must not depend on who runs them.
            options = options.settings(game.info().dataFolder().resolve("settings.json"));
        }
        try (Interruption interruption = new Interruption(SECONDS_TO_STOP)) {
            RunReport report;
            try (App app = App.start(game, options, renderer)) {
                if (flags.printSchedule) {
                    System.out.print(app.schedule().describe());
                    return;
                }
                interruption.quits(app);
                if (flags.frameGraph != null) {
                    app.world().resource(RenderStats.class).timesPasses(true);
                }
                loop(app, flags.ticks == null && (noDisplay || screenshot != null));
                if (flags.frameGraph != null) writeFrameGraph(app, flags.frameGraph);
                report = flags.report == null
                        ? null
                        : RunReport.of(app, allocation.bytesPerTick(app.world().tick()));
                if (renderer != null && screenshot != null) renderer.saveScreenshot(screenshot);
                if (noDisplay && screenshot != null) {
                    System.out.println("The picture is in " + screenshot.toAbsolutePath());
                }
            }
            if (report != null && flags.report != null) {
                report.write(flags.report, renderer == null ? 0 : renderer.validationMessages());
            }
        }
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
    private void loop(App app, boolean preview) {
        World world = app.world();
        long first = world.tick();
        long last = flags.ticks == null || flags.ticks > Long.MAX_VALUE - first ? Long.MAX_VALUE : first + flags.ticks;
        allocation.start(first, last);
        boolean paced = app.options().mode() == LaunchOptions.Mode.WINDOW;
        Pace pace = world.resource(Pace.class);
        FrameLimiter limiter = new FrameLimiter(System::nanoTime, LockSupport::parkNanos);
        long start = System.nanoTime();
        do {
            if (paced) {
                app.advance(limiter.awaitFrame(pace.frameCap()), last);
            } else {
                if (world.tick() < last) app.tick();
                app.frame();
                if (preview && System.nanoTime() - start > PREVIEW_NANOS) app.quit();
            }
            allocation.reached(world.tick());
        } while (world.tick() < last && !app.isQuitting());
    }
}
