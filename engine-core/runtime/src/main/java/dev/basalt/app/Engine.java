package dev.basalt.app;

import dev.basalt.app.internal.Flags;
import dev.basalt.app.internal.GameLog;
import dev.basalt.ecs.SystemException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;

/** Runs a game from a {@code main} method, with the flags that every Basalt game takes. */
public final class Engine {
    /** The engine's release, which saves, replays and crash reports record. */
    public static final String VERSION = version();

    private static final Logger LOG = LoggerFactory.getLogger(Engine.class);
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private Engine() {}

    /**
     * Runs the game until it quits. If it fails, this says why and ends the JVM with the status of {@link #execute}.
     * On macOS, unless the JVM has {@code -XstartOnFirstThread}, a game with a window runs in a second JVM that has.
     */
    public static void run(Game game, String... args) {
        int status = FirstThread.relaunch(args).orElseGet(() -> execute(game, args));
        if (status != 0) System.exit(status);
    }

    /** Runs the game until it quits, and returns 0, or 1 after a failure, or 2 for bad flags. */
    public static int execute(Game game, String... args) {
        GameInfo info;
        try {
            info = game.info();
        } catch (BasaltException e) {
            System.err.println("error: " + e.getMessage());
            return FAILED;
        }
        Flags flags = new Flags();
        CommandLine parser = new CommandLine(flags)
                .setCommandName(info.name())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
        try {
            if (parser.parseArgs(args).isUsageHelpRequested()) {
                parser.usage(System.out);
                return 0;
            }
            flags.check();
        } catch (CommandLine.ParameterException | IllegalArgumentException e) {
            System.err.println("error: " + e.getMessage());
            if (e instanceof CommandLine.UnmatchedArgumentException unmatched) unmatched.printSuggestions(System.err);
            System.err.println("Use --help to list the flags.");
            return BAD_USAGE;
        }
        try (GameLog log = GameLog.open(info)) {
            return runAndExplain(game, flags);
        }
    }

    /** A method, so that a game's classes do not keep the value of the release that they were compiled with. */
    private static String version() {
        return "0.1.0";
    }

    private static int runAndExplain(Game game, Flags flags) {
        GameRun run = new GameRun(game, flags);
        try {
            run.run();
            return 0;
        } catch (BasaltException e) {
            LOG.error("{}", e.getMessage());
            LOG.debug("Where it was thrown", e);
        } catch (SystemException e) {
            if (e.getCause() instanceof BasaltException cause) {
                LOG.error("{} (in system {} at tick {})", cause.getMessage(), e.system(), e.tick());
                LOG.debug("Where it was thrown", e);
            } else {
                LOG.error("System {} failed at tick {}", e.system(), e.tick(), e.getCause());
            }
        } catch (RuntimeException | Error e) {
            LOG.error("{} stopped", game.info().name(), e);
        }
        run.crashReport().ifPresent(folder -> LOG.info("A crash report is in {}", folder));
        return FAILED;
    }
}
