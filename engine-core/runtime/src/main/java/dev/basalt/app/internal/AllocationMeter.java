package dev.basalt.app.internal;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Measures what all threads allocate in the second half of a run, when the JIT has warmed up. */
public final class AllocationMeter {
    private final TreeMap<Long, Map<Long, Long>> samples = new TreeMap<>();
    private long firstTick;
    private long nextSample = Long.MAX_VALUE;
    private boolean endKnown;

    /** Starts measuring. Where the last tick is not known, samples are taken each time the run has doubled. */
    public void start(long first, long last) {
        firstTick = first;
        endKnown = last != Long.MAX_VALUE;
        samples.put(first, sample());
        nextSample = endKnown ? first + (last - first) / 2 : first + 1;
    }

    public void reached(long tick) {
        if (tick < nextSample) return;
        samples.put(tick, sample());
        nextSample = endKnown ? Long.MAX_VALUE : tick + (tick - firstTick);
    }

    /** Returns the bytes for each tick since the first sample in the second half, or -1 if the JVM does not tell. */
    public long bytesPerTick(long tick) {
        Map<Long, Long> now = sample();
        if (now.isEmpty()) return -1;
        Map.Entry<Long, Map<Long, Long>> from = samples.ceilingEntry(firstTick + (tick - firstTick) / 2);
        if (from == null || from.getKey() >= tick) from = samples.lowerEntry(tick);
        if (from == null) return 0;
        long bytes = 0;
        for (Map.Entry<Long, Long> thread : now.entrySet()) {
            bytes += thread.getValue() - from.getValue().getOrDefault(thread.getKey(), 0L);
        }
        return bytes / (tick - from.getKey());
    }

    private static Map<Long, Long> sample() {
        Map<Long, Long> bytesByThread = new HashMap<>();
        if (ManagementFactory.getThreadMXBean() instanceof ThreadMXBean threads
                && threads.isThreadAllocatedMemorySupported()) {
            long[] ids = threads.getAllThreadIds();
            long[] bytes = threads.getThreadAllocatedBytes(ids);
            for (int i = 0; i < ids.length; i++) {
                if (bytes[i] >= 0) bytesByThread.put(ids[i], bytes[i]);
            }
        }
        return bytesByThread;
    }
}
