package dev.basalt.app.internal;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.GameInfo;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.SystemException;
import dev.basalt.graphics.RenderStats;
import dev.basalt.replay.Replays;
import dev.basalt.save.internal.SafeFile;
import dev.basalt.save.internal.tree.JsonPrinter;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes what a developer needs after an uncaught error into one folder, which a player can send. */
public final class CrashReport {
    private static final Logger LOG = LoggerFactory.getLogger(CrashReport.class);
    private static final long VERSION = 1;
    private static final int REPORTS_KEPT = 10;
    private static final int LOG_BYTES = 1 << 20;
    private static final String REPLAY = "last-seconds.replay";
    private static final List<String> FILES = List.of("report.json", "log.txt", REPLAY);
    private static final DateTimeFormatter FOLDER_NAME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH-mm-ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private CrashReport() {}

    /**
     * Returns the folder, or nothing if not even the report could be written. It never throws, since that would hide
     * the error itself.
     *
     * @param app null if the game failed as it started
     */
    public static Optional<Path> write(
            GameInfo game, LaunchOptions options, @Nullable App app, String thread, Throwable error) {
        try {
            Instant now = Instant.now();
            Path folder = game.dataFolder().resolve("crashes").resolve(FOLDER_NAME.format(now));
            Tree report = describe(game, options, app, thread, error, now);
            SafeFile.writeText(folder.resolve("report.json"), JsonPrinter.print(report));
            attempt(
                    "replay",
                    () -> app != null && app.world().resource(Replays.class).writeRecent(folder.resolve(REPLAY)));
            attempt("log", () -> copyLog(game.logFile(), folder.resolve("log.txt")));
            attempt("tidying", () -> dropOldReports(Objects.requireNonNull(folder.getParent())));
            return Optional.of(folder);
        } catch (RuntimeException | VirtualMachineError e) {
            LOG.warn("There is no crash report: {}", e.getMessage());
            return Optional.empty();
        }
    }

    private static void attempt(String part, Callable<?> work) {
        try {
            work.call();
        } catch (Exception | VirtualMachineError e) {
            LOG.warn("The crash report's {} failed: {}", part, e.getMessage());
        }
    }

    private static Tree describe(
            GameInfo game, LaunchOptions options, @Nullable App app, String thread, Throwable error, Instant now) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        boolean drawn = app != null && options.mode() != LaunchOptions.Mode.HEADLESS;
        Runtime runtime = Runtime.getRuntime();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("version", VERSION);
        facts.put("time", now.toString());
        facts.put("error", error.toString());
        facts.put("thread", thread);
        facts.put("system", error instanceof SystemException failure ? failure.system() : null);
        facts.put("tick", app == null ? null : app.world().tick());
        facts.put("game", game.name());
        facts.put("gameVersion", game.version());
        facts.put("engineVersion", Engine.VERSION);
        facts.put("java", Runtime.version() + " " + System.getProperty("java.vendor"));
        facts.put(
                "os",
                Stream.of("name", "version", "arch")
                        .map(key -> System.getProperty("os." + key))
                        .collect(Collectors.joining(" ")));
        facts.put(
                "device",
                app != null && drawn ? app.world().resource(RenderStats.class).device() : null);
        facts.put("processors", runtime.availableProcessors());
        facts.put("heapUsedBytes", runtime.totalMemory() - runtime.freeMemory());
        facts.put("heapLimitBytes", runtime.maxMemory());
        facts.put("mode", options.mode());
        facts.put("seed", options.seed());
        facts.put("threads", options.threads());
        facts.put("stackTrace", trace.toString().replace("\t", "  ").lines().toList());
        return TreeWriter.exact().write(facts, Map.class);
    }

    private static Path copyLog(Path log, Path copy) throws IOException {
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.max(0, Files.size(log) - LOG_BYTES));
            return Files.write(copy, in.readNBytes(LOG_BYTES));
        }
    }

    /** Deletes only the files that a report has, so a folder to which somebody has added stays. */
    private static int dropOldReports(Path crashes) throws IOException {
        List<Path> old;
        try (Stream<Path> folders = Files.list(crashes)) {
            old = folders.filter(folder -> folder.getFileName().toString().matches("[-\\d]{10}T[-\\d.]{12}Z"))
                    .sorted(Comparator.reverseOrder())
                    .skip(REPORTS_KEPT)
                    .toList();
        }
        for (Path folder : old) {
            for (String name : FILES) Files.deleteIfExists(folder.resolve(name));
            try {
                Files.delete(folder);
            } catch (DirectoryNotEmptyException e) {
                // What is left is not ours.
            }
        }
        return old.size();
    }
}
