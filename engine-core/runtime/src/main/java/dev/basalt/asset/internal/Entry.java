package dev.basalt.asset.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One asset in the cache. Only the cache's lock holder writes it, except for {@link #lastUsed}. */
final class Entry {
    /** How long a value is kept for someone who asked for it and has not come back, such as a mesh now out of view. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

    final Asset<?> asset;
    volatile @Nullable Object value;
    volatile int version;
    volatile long lastUsed;

    /** Why the last load failed. With a value too, that was a reload. */
    @Nullable
    BasaltException error;

    FileLoad.@Nullable Embedded embedded;

    @Nullable
    Supplier<Object> maker;

    List<Asset<?>> dependencies = List.of();
    String reported = "";
    long bytes;
    boolean pinned;
    boolean madeInCode;
    boolean prefetching;

    private volatile boolean awaited;
    private long filledAt;

    Entry(Asset<?> asset) {
        this.asset = asset;
    }

    boolean failed() {
        return value == null && error != null;
    }

    boolean awaited() {
        return awaited;
    }

    void beginWait() {
        awaited = true;
    }

    /** Returns whether anyone had been waiting. */
    boolean endWait() {
        boolean was = awaited;
        awaited = false;
        return was;
    }

    void markFilled() {
        filledAt = System.nanoTime();
    }

    /** A value that was asked for stays until it is collected, or a budget too small for it would load it for ever. */
    boolean evictable() {
        if (pinned || madeInCode || bytes == 0) return false;
        if (value == null) return !awaited && !prefetching;
        // After a failed reload the file cannot bring the old value back.
        return error == null && embedded == null && (!awaited || System.nanoTime() - filledAt > PATIENCE_NANOS);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // There is one writer at a time.
    void nextVersion() {
        version++;
    }
}
