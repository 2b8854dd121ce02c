package dev.basalt.reload.internal;

import dev.basalt.app.BasaltException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Compiles on its own thread after each save, so that the game runs on meanwhile. */
final class BuildLoop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BuildLoop.class);
    private static final long POLL_MILLIS = 100;
    /** An editor may save a file in several steps, or several files at once. */
    private static final long SETTLE_MILLIS = 30;

    /** Classes that wait for the game's thread, and when the newest of their sources was saved. */
    record Build(Classes classes, Instant savedAt) {}

    private final AtomicReference<@Nullable Build> ready = new AtomicReference<>();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Builder builder;
    private final List<Path> roots;
    private final Map<Path, String> firstSources;
    private Map<Path, SourceFiles.Stamp> seen;
    private boolean assumed;
    private boolean broken;
    private @Nullable Thread thread;

    BuildLoop(Project project, Classes built) {
        builder = new Builder(project, built);
        roots = Stream.concat(project.sources().stream(), Stream.of(project.scripts()))
                .toList();
        seen = SourceFiles.scan(project.sources());
        seen.keySet().removeIf(file -> file.startsWith(project.scripts()));
        firstSources = SourceFiles.read(seen.keySet());
    }

    /** Compiles the scripts, if there are any, before the game starts. */
    Optional<Classes> buildScripts() {
        Map<Path, SourceFiles.Stamp> now = SourceFiles.scan(roots);
        if (!now.equals(seen)) build(now);
        return Optional.ofNullable(take()).map(Build::classes);
    }

    void start(String gameClass) {
        thread = new Thread(() -> watch(gameClass), "basalt-reload");
        thread.setContextClassLoader(BuildLoop.class.getClassLoader());
        thread.setDaemon(true);
        thread.start();
    }

    @Nullable
    Build take() {
        return ready.getAndSet(null);
    }

    private void watch(String gameClass) {
        try (builder) {
            if (!assumed) warmUp(gameClass);
            while (!stopped.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                Map<Path, SourceFiles.Stamp> now = SourceFiles.scan(roots);
                if (now.equals(seen) || stopped.await(SETTLE_MILLIS, TimeUnit.MILLISECONDS)) continue;
                if (now.equals(SourceFiles.scan(roots))) build(now);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void warmUp(String gameClass) {
        try {
            assume();
            builder.warmUp(gameClass);
        } catch (RuntimeException e) {
            LOG.debug("The compiler could not warm up", e);
        }
    }

    private void assume() {
        if (!assumed) builder.assume(firstSources);
        assumed = true;
    }

    private void build(Map<Path, SourceFiles.Stamp> now) {
        Map<Path, SourceFiles.Stamp> before = seen;
        seen = now;
        Instant savedAt = now.entrySet().stream()
                .filter(file -> !file.getValue().equals(before.get(file.getKey())))
                .map(file -> file.getValue().modified().toInstant())
                .max(Comparator.naturalOrder())
                .orElseGet(Instant::now);
        try {
            assume();
            Optional<Classes> classes = builder.build(SourceFiles.read(now.keySet()));
            classes.ifPresent(compiled -> ready.set(new Build(compiled, savedAt)));
            if (classes.isEmpty() && broken) LOG.info("The sources compile again.");
            broken = false;
        } catch (BasaltException e) {
            broken = true;
            LOG.error("The change does not compile, so the old code runs on.\n{}", e.getMessage());
        } catch (RuntimeException | StackOverflowError e) {
            broken = true;
            LOG.error("The compiler failed, so the old code runs on", e);
        }
    }

    /** Waits for a compilation that has begun, since the libraries cannot be closed under it. */
    @Override
    public void close() {
        stopped.countDown();
        try {
            if (thread != null) thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
