package dev.basalt.soak;

import dev.basalt.ecs.World;
import dev.basalt.graphics.RenderStats;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;

/** The kibibytes that a process holds: live objects, resident memory outside the heap, and the renderer's allocations. */
record Footprint(long heap, long outsideHeap, long device) {
    private static final Pattern TEXT = Pattern.compile("heap=(\\d+), outsideHeap=(\\d+), device=(\\d+)");

    static Footprint measure(World world) throws IOException, JMException {
        System.gc();
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        // The present usage would include each thread's whole allocation buffer.
        long live = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
        // Otherwise what the JIT compiler and the driver have freed would count.
        ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "systemTrimNativeHeap",
                        null,
                        null);
        long resident = Long.parseLong(
                Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
        return new Footprint(
                live >> 10,
                resident - (heap.getCommitted() >> 10),
                world.resource(RenderStats.class).deviceBytes() >> 10);
    }

    static List<Footprint> allIn(String log) {
        return TEXT.matcher(log)
                .results()
                .map(line -> new Footprint(
                        Long.parseLong(line.group(1)), Long.parseLong(line.group(2)), Long.parseLong(line.group(3))))
                .toList();
    }
}
