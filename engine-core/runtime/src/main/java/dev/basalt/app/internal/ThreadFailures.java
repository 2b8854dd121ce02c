package dev.basalt.app.internal;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** For the length of a run, logs the errors that end other threads, and keeps the first for a crash report. */
public final class ThreadFailures implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ThreadFailures.class);

    public record Failure(String thread, Throwable error) {}

    private final Thread.@Nullable UncaughtExceptionHandler replaced = Thread.getDefaultUncaughtExceptionHandler();
    private final AtomicReference<@Nullable Failure> first = new AtomicReference<>();
    private boolean taken;

    public ThreadFailures() {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            LOG.error("The thread {} failed", thread.getName(), error);
            first.compareAndSet(null, new Failure(thread.getName(), error));
            if (replaced != null) replaced.uncaughtException(thread, error);
        });
    }

    /** Returns the first failure, once. */
    public @Nullable Failure take() {
        Failure failure = taken ? null : first.get();
        taken |= failure != null;
        return failure;
    }

    @Override
    public void close() {
        Thread.setDefaultUncaughtExceptionHandler(replaced);
    }
}
