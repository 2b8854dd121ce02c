package dev.basalt.render.vulkan.internal.device;

import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import org.lwjgl.vulkan.VkCommandBuffer;

/** What a pass records with. It is valid only during the call that it is passed to. */
public interface PassContext {
    Frame frame();

    GpuImage image(GraphImage image);

    GpuBuffer buffer(GraphBuffer buffer);

    default VkCommandBuffer commands() {
        return frame().commands;
    }
}
