package dev.basalt.ecs;

import java.util.function.IntConsumer;

/** The schedule's threads, for a system that divides its own work. */
@Read
@Service
public interface Jobs {
    /** Returns how many threads work, the caller included. Results must not depend on it. */
    int threads();

    /**
     * Calls the job with each number below the count, in any order and on any thread, and returns when all are done. If
     * jobs throw, so does this, with the failure of the lowest number. While the threads are busy with other systems or
     * an outer call, the caller does all the work.
     */
    void forEach(int count, IntConsumer job);
}
