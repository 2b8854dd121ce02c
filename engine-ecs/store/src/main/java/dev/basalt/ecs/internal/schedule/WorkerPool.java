package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.Jobs;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Threads that share numbered jobs with their caller, without garbage. They spin briefly between calls, then sleep. */
final class WorkerPool implements Jobs {
    /** Longer than the usual gap between two groups of systems, and far shorter than a frame. */
    private static final long SPIN_NANOS = 50_000;

    private static final int COUNT_SHIFT = 32;

    private final Thread[] workers;
    private final AtomicBoolean busy = new AtomicBoolean();
    /** The number of jobs above the next one to take. One word, so that a late worker cannot mix two calls. */
    private final AtomicLong work = new AtomicLong();

    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger sleepers = new AtomicInteger();
    private volatile @Nullable IntConsumer job;
    private volatile @Nullable Thread waiter;
    private volatile boolean closed;
    private @Nullable Throwable failure;
    private int failedJob;

    WorkerPool(int threads) {
        if (threads < 1) throw new IllegalArgumentException("A schedule needs at least one thread, not " + threads);
        workers = new Thread[threads - 1];
        for (int i = 0; i < workers.length; i++) {
            workers[i] = new Thread(this::serve, "basalt-worker-" + (i + 1));
            workers[i].setDaemon(true);
            workers[i].start();
        }
    }

    @Override
    public int threads() {
        return workers.length + 1;
    }

    @Override
    public void forEach(int count, IntConsumer action) {
        if (count <= 1 || workers.length == 0 || !busy.compareAndSet(false, true)) {
            for (int i = 0; i < count; i++) action.accept(i);
            return;
        }
        job = action;
        unfinished.set(count);
        work.set((long) count << COUNT_SHIFT);
        if (sleepers.get() > 0) {
            for (int i = 0; i < workers.length && i < count - 1; i++) LockSupport.unpark(workers[i]);
        }
        drain();
        awaitWorkers();
        Throwable thrown = takeFailure();
        busy.set(false);
        if (thrown instanceof RuntimeException exception) throw exception;
        if (thrown instanceof Error error) throw error;
        if (thrown != null) throw new IllegalStateException(thrown);
    }

    void close() {
        closed = true;
        for (Thread worker : workers) LockSupport.unpark(worker);
    }

    private void awaitWorkers() {
        long sleepAt = System.nanoTime() + SPIN_NANOS;
        while (unfinished.get() > 0) {
            if (System.nanoTime() - sleepAt < 0) {
                Thread.onSpinWait();
            } else {
                waiter = Thread.currentThread();
                if (unfinished.get() > 0) LockSupport.park(this);
                waiter = null;
            }
        }
    }

    private void serve() {
        long sleepAt = 0;
        boolean worked = true;
        while (!closed) {
            if (worked) sleepAt = System.nanoTime() + SPIN_NANOS;
            worked = drain();
            if (worked || System.nanoTime() - sleepAt < 0) {
                Thread.onSpinWait();
            } else {
                sleepers.incrementAndGet();
                if (!hasWork(work.get()) && !closed) LockSupport.park(this);
                sleepers.decrementAndGet();
                worked = true;
            }
        }
    }

    /** Runs jobs until none is left to take, and returns whether it ran any. */
    private boolean drain() {
        boolean worked = false;
        for (long state = work.get(); hasWork(state); state = work.get()) {
            if (!work.compareAndSet(state, state + 1)) continue;
            worked = true;
            try {
                Objects.requireNonNull(job).accept((int) state);
            } catch (Throwable thrown) {
                fail((int) state, thrown);
            }
            if (unfinished.decrementAndGet() == 0) LockSupport.unpark(waiter);
        }
        return worked;
    }

    private static boolean hasWork(long state) {
        return (int) state < (int) (state >>> COUNT_SHIFT);
    }

    private synchronized void fail(int number, Throwable thrown) {
        if (failure == null || number < failedJob) {
            failure = thrown;
            failedJob = number;
        }
    }

    private synchronized @Nullable Throwable takeFailure() {
        Throwable thrown = failure;
        failure = null;
        return thrown;
    }
}
