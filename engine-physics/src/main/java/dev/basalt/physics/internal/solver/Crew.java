package dev.basalt.physics.internal.solver;

import dev.basalt.ecs.Jobs;
import java.util.function.IntConsumer;

/**
 * Divides a range among threads, without garbage. The division depends on the thread count, so the items of one range
 * must not affect each other.
 */
public final class Crew {
    /** More shares than threads even out work whose cost varies. */
    private static final int SHARES_PER_THREAD = 4;

    private final Jobs jobs;
    private final IntConsumer runShare = this::runShare;
    private Work work = (share, from, to) -> {};
    private int start;
    private int count;
    private int shares;

    /** A part of a range. No other thread has the same share's number, so it can pick scratch space. */
    @FunctionalInterface
    public interface Work {
        void run(int share, int from, int to);
    }

    public Crew(Jobs jobs) {
        this.jobs = jobs;
    }

    /** Returns a number above that of every share. */
    public int maxShares() {
        return jobs.threads() == 1 ? 1 : jobs.threads() * SHARES_PER_THREAD;
    }

    /** Runs the work over a range, in shares of at least the grain, numbered in the order of the range. */
    public void run(int from, int to, int grain, Work job) {
        if (from >= to) return;
        shares = Math.min(maxShares(), (to - from) / grain);
        if (shares <= 1) {
            job.run(0, from, to);
            return;
        }
        work = job;
        start = from;
        count = to - from;
        jobs.forEach(shares, runShare);
    }

    private void runShare(int share) {
        work.run(share, start + (int) ((long) count * share / shares), start + (int) (count * (share + 1L) / shares));
    }
}
