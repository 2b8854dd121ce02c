package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_COMMAND_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_FENCE;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateFence;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyFence;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkResetCommandPool;
import static org.lwjgl.vulkan.VK10.vkResetFences;
import static org.lwjgl.vulkan.VK10.vkWaitForFences;
import static org.lwjgl.vulkan.VK13.vkQueueSubmit2;

import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.CompiledGraph;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

/** One submission's command buffer and scratch memory. It is reused once the device has finished with it. */
public final class Frame implements Owned {
    public final VkCommandBuffer commands;
    public final UploadArena uploads;
    public final DescriptorArena descriptors;

    final Closer retired = new Closer();
    final PassTimer timer;

    /** The graphs that have run in this submission. */
    final List<CompiledGraph<?>> graphs = new ArrayList<>();

    private final Gpu gpu;
    private final long pool;
    private final long fence;
    private final LongArrayList waits = new LongArrayList();
    private final LongArrayList signals = new LongArrayList();
    private boolean submitted;

    Frame(Gpu gpu) {
        this.gpu = gpu;
        try (MemoryStack stack = stackPush()) {
            LongBuffer out = stack.mallocLong(1);
            VkCommandPoolCreateInfo poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                    .queueFamilyIndex(gpu.queueFamily);
            Vk.check(vkCreateCommandPool(gpu.device, poolInfo, null, out), "create a command pool");
            pool = out.get(0);
            Vk.check(
                    vkCreateFence(gpu.device, VkFenceCreateInfo.calloc(stack).sType$Default(), null, out),
                    "create a fence");
            fence = out.get(0);
            PointerBuffer buffer = stack.mallocPointer(1);
            VkCommandBufferAllocateInfo bufferInfo = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            Vk.check(vkAllocateCommandBuffers(gpu.device, bufferInfo, buffer), "allocate a command buffer");
            commands = new VkCommandBuffer(buffer.get(0), gpu.device);
        }
        gpu.label(VK_OBJECT_TYPE_COMMAND_BUFFER, commands.address(), "frame commands");
        gpu.label(VK_OBJECT_TYPE_FENCE, fence, "frame finished");
        timer = new PassTimer(gpu);
        uploads = new UploadArena(gpu);
        descriptors = new DescriptorArena(gpu);
    }

    /** Ties a swapchain image to this submission. Call it once for each window that the frame presents to. */
    public void presents(long acquired, long rendered) {
        waits.add(acquired);
        signals.add(rendered);
    }

    /** Waits for the device to finish this frame, and frees what was kept for it. Returns false if it had none. */
    boolean finish() {
        if (!submitted) return false;
        Vk.check(vkWaitForFences(gpu.device, fence, true, Long.MAX_VALUE), "finish a frame");
        Vk.check(vkResetFences(gpu.device, fence), "reset a fence");
        submitted = false;
        retired.close();
        return true;
    }

    void begin(boolean timed) {
        graphs.clear();
        uploads.reset();
        descriptors.reset();
        waits.clear();
        signals.clear();
        Vk.check(vkResetCommandPool(gpu.device, pool, 0), "reset a command pool");
        try (MemoryStack stack = stackPush()) {
            VkCommandBufferBeginInfo info = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            Vk.check(vkBeginCommandBuffer(commands, info), "begin a frame");
        }
        timer.begin(commands, timed);
    }

    void submit() {
        Vk.check(vkEndCommandBuffer(commands), "record a frame");
        try (MemoryStack stack = stackPush()) {
            VkSubmitInfo2.Buffer info = VkSubmitInfo2.calloc(1, stack)
                    .sType$Default()
                    .pCommandBufferInfos(VkCommandBufferSubmitInfo.calloc(1, stack)
                            .sType$Default()
                            .commandBuffer(commands))
                    .pWaitSemaphoreInfos(semaphores(stack, waits, Access.ACQUIRED))
                    .pSignalSemaphoreInfos(semaphores(stack, signals, Access.PRESENT));
            Vk.check(vkQueueSubmit2(gpu.queue, info, fence), "submit a frame");
        }
        submitted = true;
    }

    private static VkSemaphoreSubmitInfo.Buffer semaphores(MemoryStack stack, LongArrayList handles, Access at) {
        VkSemaphoreSubmitInfo.Buffer infos = VkSemaphoreSubmitInfo.calloc(handles.size(), stack);
        for (int i = 0; i < handles.size(); i++) {
            infos.get(i).sType$Default().semaphore(handles.getLong(i)).stageMask(at.stages);
        }
        return infos;
    }

    @Override
    public void close() {
        retired.close();
        timer.close();
        descriptors.close();
        uploads.close();
        vkDestroyFence(gpu.device, fence, null);
        vkDestroyCommandPool(gpu.device, pool, null);
    }
}
