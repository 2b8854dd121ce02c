package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdClearColorImage;
import static org.lwjgl.vulkan.VK10.vkCmdClearDepthStencilImage;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;
import static org.lwjgl.vulkan.VK12.VK_RESOLVE_MODE_AVERAGE_BIT;
import static org.lwjgl.vulkan.VK13.VK_ATTACHMENT_STORE_OP_NONE;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;
import static org.lwjgl.vulkan.VK13.vkCmdPipelineBarrier2;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.Barrier;
import dev.basalt.render.vulkan.internal.graph.CompiledGraph;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import java.util.List;
import org.joml.Vector4fc;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearDepthStencilValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier2;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier2;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;

/** Runs a compiled frame graph on a device: it owns the graph's memory, and records its barriers and passes. */
public final class GraphRunner implements Owned {
    private final Gpu gpu;
    private final CompiledGraph<PassContext> graph;
    private final GraphMemory memory;
    private boolean historyCleared;

    public GraphRunner(Gpu gpu, FrameGraph<PassContext> declared) {
        this.gpu = gpu;
        this.graph = declared.compile();
        this.memory = new GraphMemory(gpu, graph);
    }

    /** Supplies an imported image for this run and later ones. */
    public GraphRunner bind(GraphImage resource, GpuImage image) {
        memory.bind(resource, image);
        return this;
    }

    public GraphRunner bind(GraphBuffer resource, GpuBuffer buffer) {
        memory.bind(resource, buffer);
        return this;
    }

    /** The memory that transient resources take, after sharing. */
    public long transientBytes() {
        return memory.transientBytes();
    }

    public void run(Frame frame) {
        VkCommandBuffer commands = frame.commands;
        frame.graphs.add(graph);
        if (!historyCleared) clearHistory(commands);
        PassContext context = new Context(frame, memory);
        for (CompiledGraph.Step<PassContext> step : graph.steps()) {
            beginLabel(commands, step.pass().name);
            record(commands, step.barriers());
            boolean draws = !step.targets().isEmpty();
            if (draws) beginRendering(commands, step.targets());
            step.pass().record(context);
            if (draws) vkCmdEndRendering(commands);
            frame.timer.ended(commands, step.pass().name);
            if (gpu.instance.debugUtils) vkCmdEndDebugUtilsLabelEXT(commands);
        }
        record(commands, graph.closing());
        memory.swapHistories();
    }

    private record Context(Frame frame, GraphMemory memory) implements PassContext {
        @Override
        public GpuImage image(GraphImage image) {
            return memory.image(image);
        }

        @Override
        public GpuBuffer buffer(GraphBuffer buffer) {
            return memory.buffer(buffer);
        }
    }

    private void clearHistory(VkCommandBuffer commands) {
        for (GraphImage history : memory.histories()) {
            GpuImage image = memory.image(history);
            Transfers.transition(commands, image, 0, image.spec.mips(), Access.NONE, Access.TRANSFER_WRITE);
            try (MemoryStack stack = stackPush()) {
                VkImageSubresourceRange all = VkImageSubresourceRange.malloc(stack)
                        .set(image.spec.aspect(), 0, image.spec.mips(), 0, image.spec.layers());
                int layout = Access.TRANSFER_WRITE.layout;
                if (image.spec.aspect() == VK_IMAGE_ASPECT_DEPTH_BIT) {
                    vkCmdClearDepthStencilImage(
                            commands, image.handle, layout, VkClearDepthStencilValue.calloc(stack), all);
                } else {
                    vkCmdClearColorImage(commands, image.handle, layout, VkClearColorValue.calloc(stack), all);
                }
            }
        }
        record(commands, graph.historySetup());
        historyCleared = true;
    }

    /** Buffers and memory that changes hands share one global barrier, which drivers handle best. */
    private void record(VkCommandBuffer commands, List<Barrier> barriers) {
        if (barriers.isEmpty()) return;
        try (MemoryStack stack = stackPush()) {
            VkImageMemoryBarrier2.Buffer images = VkImageMemoryBarrier2.calloc(barriers.size(), stack);
            VkMemoryBarrier2.Buffer global = VkMemoryBarrier2.calloc(1, stack);
            VkDependencyInfo info = VkDependencyInfo.calloc(stack).sType$Default();
            for (Barrier barrier : barriers) {
                if (barrier.resource() instanceof GraphImage image) {
                    Transfers.fill(
                            images.get(),
                            memory.image(image),
                            barrier.firstMip(),
                            barrier.mipCount(),
                            barrier.transition());
                }
                if (barrier.handover() || barrier.resource() instanceof GraphBuffer) {
                    Transfers.widen(global.get(0), barrier.transition());
                    info.pMemoryBarriers(global);
                }
            }
            vkCmdPipelineBarrier2(commands, info.pImageMemoryBarriers(images.flip()));
        }
    }

    private void beginRendering(VkCommandBuffer commands, List<CompiledGraph.Target> targets) {
        Pass.Attachment first = targets.get(0).attachment();
        int width = first.image().spec.mipWidth(first.mip());
        int height = first.image().spec.mipHeight(first.mip());
        try (MemoryStack stack = stackPush()) {
            VkRenderingInfo info = VkRenderingInfo.calloc(stack).sType$Default().layerCount(1);
            VkRenderingAttachmentInfo.Buffer colors = VkRenderingAttachmentInfo.calloc(targets.size(), stack);
            for (CompiledGraph.Target target : targets) {
                if (target.attachment().image().spec.aspect() == VK_IMAGE_ASPECT_DEPTH_BIT) {
                    info.pDepthAttachment(fill(VkRenderingAttachmentInfo.calloc(stack), target));
                } else {
                    fill(colors.get(), target);
                }
            }
            info.pColorAttachments(colors.flip()).renderArea().extent().set(width, height);
            vkCmdBeginRendering(commands, info);
            vkCmdSetViewport(
                    commands,
                    0,
                    VkViewport.calloc(1, stack).width(width).height(height).maxDepth(1));
            vkCmdSetScissor(
                    commands,
                    0,
                    VkRect2D.calloc(1, stack).extent(info.renderArea().extent()));
            vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
            vkCmdSetFrontFace(commands, VK_FRONT_FACE_COUNTER_CLOCKWISE);
        }
    }

    private VkRenderingAttachmentInfo fill(VkRenderingAttachmentInfo info, CompiledGraph.Target target) {
        Pass.Attachment attachment = target.attachment();
        Access access = attachment.access();
        int store = target.stored() ? VK_ATTACHMENT_STORE_OP_STORE : VK_ATTACHMENT_STORE_OP_DONT_CARE;
        info.sType$Default()
                .imageView(memory.image(attachment.image()).layerView(attachment.mip(), attachment.layer()))
                .imageLayout(access.layout)
                .storeOp(access == Access.DEPTH_READ_ONLY ? VK_ATTACHMENT_STORE_OP_NONE : store);
        if (attachment.load() instanceof Load.Clear clear) {
            // A depth shares the union's first float with red.
            Vector4fc value = clear.value();
            info.loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                    .clearValue()
                    .color()
                    .float32(0, value.x())
                    .float32(1, value.y())
                    .float32(2, value.z())
                    .float32(3, value.w());
        } else {
            info.loadOp(
                    attachment.load() instanceof Load.Keep
                            ? VK_ATTACHMENT_LOAD_OP_LOAD
                            : VK_ATTACHMENT_LOAD_OP_DONT_CARE);
        }
        GraphImage resolve = attachment.resolve();
        if (resolve != null) {
            info.resolveMode(VK_RESOLVE_MODE_AVERAGE_BIT)
                    .resolveImageView(memory.image(resolve).mipView(0))
                    .resolveImageLayout(access.layout);
        }
        return info;
    }

    private void beginLabel(VkCommandBuffer commands, String name) {
        if (!gpu.instance.debugUtils) return;
        try (MemoryStack stack = stackPush()) {
            vkCmdBeginDebugUtilsLabelEXT(
                    commands, VkDebugUtilsLabelEXT.calloc(stack).sType$Default().pLabelName(stack.UTF8(name)));
        }
    }

    @Override
    public void close() {
        memory.close();
    }
}
