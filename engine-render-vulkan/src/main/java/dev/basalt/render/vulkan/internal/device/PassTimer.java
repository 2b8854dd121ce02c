package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_QUERY_POOL;
import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_64_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_WAIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_TYPE_TIMESTAMP;
import static org.lwjgl.vulkan.VK10.vkCmdResetQueryPool;
import static org.lwjgl.vulkan.VK10.vkCreateQueryPool;
import static org.lwjgl.vulkan.VK10.vkDestroyQueryPool;
import static org.lwjgl.vulkan.VK10.vkGetQueryPoolResults;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdWriteTimestamp2;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/**
 * Times one submission's passes on the device. A timestamp follows each pass, so a pass's time is from the end of the
 * one before it, and the times add up to the frame's even where passes overlap.
 */
final class PassTimer implements Owned {
    private static final int STAMPS_PER_POOL = 256;

    private final Gpu gpu;
    private final LongArrayList pools = new LongArrayList();
    /** The pass that ended at each timestamp. The first timestamp is the frame's start. */
    private final List<String> names = new ArrayList<>();

    PassTimer(Gpu gpu) {
        this.gpu = gpu;
    }

    void begin(VkCommandBuffer commands, boolean timed) {
        names.clear();
        if (timed && gpu.timestampMask != 0) stamp(commands, "");
    }

    /** Marks the end of a pass, if this submission is timed. Call it outside any rendering scope. */
    void ended(VkCommandBuffer commands, String pass) {
        if (!names.isEmpty()) stamp(commands, pass);
    }

    /** Returns the nanoseconds of each pass, in order, once the device has finished. Passes of one name add up. */
    Map<String, Long> read() {
        if (names.size() < 2) return Map.of();
        Map<String, Long> nanos = new LinkedHashMap<>();
        long[] stamps = new long[STAMPS_PER_POOL];
        long last = 0;
        for (int i = 0; i < names.size(); i++) {
            if (i % STAMPS_PER_POOL == 0) {
                int count = Math.min(STAMPS_PER_POOL, names.size() - i);
                int flags = VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT;
                long pool = pools.getLong(i / STAMPS_PER_POOL);
                Vk.check(vkGetQueryPoolResults(gpu.device, pool, 0, count, stamps, Long.BYTES, flags), "time a frame");
            }
            long stamp = stamps[i % STAMPS_PER_POOL];
            long ticks = Math.max(0, (stamp - last) & gpu.timestampMask);
            if (i > 0) nanos.merge(names.get(i), Math.round(ticks * (double) gpu.timestampNanos), Long::sum);
            last = stamp;
        }
        return Collections.unmodifiableMap(nanos);
    }

    private void stamp(VkCommandBuffer commands, String name) {
        int pool = names.size() / STAMPS_PER_POOL;
        int query = names.size() % STAMPS_PER_POOL;
        if (pool == pools.size()) pools.add(createPool());
        if (query == 0) vkCmdResetQueryPool(commands, pools.getLong(pool), 0, STAMPS_PER_POOL);
        vkCmdWriteTimestamp2(commands, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, pools.getLong(pool), query);
        names.add(name);
    }

    private long createPool() {
        try (MemoryStack stack = stackPush()) {
            VkQueryPoolCreateInfo info = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(VK_QUERY_TYPE_TIMESTAMP)
                    .queryCount(STAMPS_PER_POOL);
            LongBuffer out = stack.mallocLong(1);
            Vk.check(vkCreateQueryPool(gpu.device, info, null, out), "create a pool of timestamps");
            gpu.label(VK_OBJECT_TYPE_QUERY_POOL, out.get(0), "pass times");
            return out.get(0);
        }
    }

    @Override
    public void close() {
        pools.forEach((long pool) -> vkDestroyQueryPool(gpu.device, pool, null));
    }
}
