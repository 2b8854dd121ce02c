package dev.basalt.render.vulkan.internal.view;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.device.UploadArena;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The few draw commands whose arguments need native memory. */
public final class DrawCommands {
    private DrawCommands() {}

    public static void bindPipeline(VkCommandBuffer commands, long pipeline) {
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    }

    public static void bindSet(VkCommandBuffer commands, long pipelineLayout, int index, long set) {
        try (MemoryStack stack = stackPush()) {
            vkCmdBindDescriptorSets(
                    commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelineLayout, index, stack.longs(set), null);
        }
    }

    public static void bindVertices(VkCommandBuffer commands, int binding, long buffer, long offset) {
        try (MemoryStack stack = stackPush()) {
            vkCmdBindVertexBuffers(commands, binding, stack.longs(buffer), stack.longs(offset));
        }
    }

    public static void push(VkCommandBuffer commands, long pipelineLayout, float value) {
        try (MemoryStack stack = stackPush()) {
            vkCmdPushConstants(commands, pipelineLayout, Pipelines.STAGES, 0, stack.floats(value));
        }
    }

    /** Copies the start of an array into the frame's memory, where {@link UploadArena#offset} then finds it. */
    public static void stage(Frame frame, float[] values, int count) {
        memFloatBuffer(frame.uploads.allocate((long) count * Float.BYTES), count)
                .put(values, 0, count);
    }
}
