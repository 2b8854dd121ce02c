package dev.basalt.terrain.internal;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** Threads that work ahead. Whoever needs a result before it is ready works it out or waits. */
public final class Workers implements AutoCloseable {
    private final ExecutorService pool =
            Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), job -> {
                Thread thread = new Thread(job, "basalt-streaming");
                thread.setDaemon(true);
                return thread;
            });

    <T> FutureTask<T> start(Callable<T> job) {
        FutureTask<T> task = new FutureTask<>(job);
        pool.execute(task);
        return task;
    }

    static <T> T finish(FutureTask<T> task) {
        task.run();
        try {
            return task.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for a cell or a chunk", e);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
