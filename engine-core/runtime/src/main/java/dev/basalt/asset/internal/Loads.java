package dev.basalt.asset.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetManager.Progress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The loads in flight, at most one for each key, and the threads that run them. Whoever waits for a load that has not
 * begun runs it, so a tick never queues behind prefetches.
 */
final class Loads {
    private static final long POLL_MILLIS = 500;

    record Load(FutureTask<Void> task) {
        void await() {
            task.run();
            try {
                task.get();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new BasaltException("interrupted while waiting for an asset", e);
            } catch (ExecutionException e) {
                throw new IllegalStateException("a load ended abnormally", e.getCause());
            }
        }
    }

    private final Map<String, Load> inFlight = new LinkedHashMap<>();
    private final ScheduledThreadPoolExecutor workers;
    private int finished;

    Loads() {
        // One processor is left to the frame loop.
        int threads = Math.max(1, Math.min(8, Runtime.getRuntime().availableProcessors() - 1));
        workers = new ScheduledThreadPoolExecutor(threads, work -> {
            var thread = new Thread(work, "basalt-assets");
            thread.setDaemon(true);
            // It would inherit the loader of one version of a watched game, and keep that for good.
            thread.setContextClassLoader(Loads.class.getClassLoader());
            return thread;
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the workers.
    void repeat(Runnable poll) {
        workers.scheduleWithFixedDelay(poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Returns the load in flight for the key, or else starts this work, which must end by calling {@link #end}. */
    synchronized Load start(String key, Runnable work, boolean inBackground) {
        Load load = inFlight.get(key);
        if (load != null) return load;
        if (workers.isShutdown()) throw new IllegalStateException("the asset manager is closed");
        if (inFlight.isEmpty()) finished = 0;
        load = new Load(new FutureTask<>(work, null));
        inFlight.put(key, load);
        if (inBackground) workers.execute(load.task);
        return load;
    }

    synchronized void end(String key) {
        inFlight.remove(key);
        finished++;
    }

    synchronized boolean has(String key) {
        return inFlight.containsKey(key);
    }

    synchronized Progress progress() {
        return new Progress(finished, finished + inFlight.size());
    }

    synchronized @Nullable Load any() {
        return inFlight.isEmpty() ? null : inFlight.values().iterator().next();
    }

    synchronized void close() {
        workers.shutdownNow();
    }
}
