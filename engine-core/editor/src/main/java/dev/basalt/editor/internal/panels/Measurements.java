package dev.basalt.editor.internal.panels;

import dev.basalt.ecs.Schedule;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.SystemStats;
import dev.basalt.replay.internal.shared.TickWatcher;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the profiler shows: means over the last half second, which are steady enough to read. */
final class Measurements implements TickWatcher {
    private static final long WINDOW_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** A system's mean time for one run, summed over threads. */
    record Cost(String name, Stage stage, double nanos) {}

    List<Cost> systems = List.of();
    /** What ticks allocate on all threads, without the editor's own work. */
    double bytesPerTick;

    double bytesPerSecond;

    private final Schedule schedule;
    private final Map<String, SystemStats> before = new HashMap<>();
    private final Map<String, Double> means = new HashMap<>();
    private final com.sun.management.@Nullable ThreadMXBean threads =
            ManagementFactory.getThreadMXBean() instanceof com.sun.management.ThreadMXBean bean
                            && bean.isThreadAllocatedMemorySupported()
                    ? bean
                    : null;
    private long[] threadIds = {};
    private long windowStart = System.nanoTime() - WINDOW_NANOS;
    private long atWindowStart;
    private long atTickStart;
    private long inTicks;
    private int ticks;

    Measurements(Schedule schedule) {
        this.schedule = schedule;
    }

    void frame() {
        long now = System.nanoTime();
        if (now - windowStart < WINDOW_NANOS) return;
        bytesPerSecond = Math.max(0, allocated() - atWindowStart) * 1e9 / (now - windowStart);
        if (ticks > 0) bytesPerTick = (double) inTicks / ticks;
        systems = schedule.stats().stream()
                .map(this::costOf)
                .sorted(Comparator.comparingDouble(cost -> -cost.nanos))
                .toList();
        if (threads != null) threadIds = threads.getAllThreadIds();
        atWindowStart = allocated();
        windowStart = now;
        inTicks = 0;
        ticks = 0;
    }

    /** A system that has not run since keeps its last figure, so that pausing leaves them to be read. */
    private Cost costOf(SystemStats now) {
        String key = now.stage() + now.name();
        SystemStats old = before.put(key, now);
        boolean goesOn = old != null && old.runs() <= now.runs();
        long runs = now.runs() - (old != null && goesOn ? old.runs() : 0);
        long nanos = now.totalNanos() - (old != null && goesOn ? old.totalNanos() : 0);
        if (runs > 0) means.put(key, (double) nanos / runs);
        return new Cost(now.name(), now.stage(), means.getOrDefault(key, 0.0));
    }

    double total(boolean ofTicks) {
        return systems.stream()
                .filter(cost -> cost.stage.isTick() == ofTicks)
                .mapToDouble(Cost::nanos)
                .sum();
    }

    @Override
    public void beforeTick() {
        // Asking makes an array, which the second asking would count.
        long first = allocated();
        long second = allocated();
        atTickStart = second + (second - first);
    }

    @Override
    public void afterTick() {
        inTicks += Math.max(0, allocated() - atTickStart);
        ticks++;
    }

    private long allocated() {
        if (threads == null) return 0;
        long sum = 0;
        for (long bytes : threads.getThreadAllocatedBytes(threadIds)) sum += Math.max(0, bytes);
        return sum;
    }
}
