package dev.basalt.render.vulkan.internal.lighting;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_STORAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.view.Samplers;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import dev.basalt.render.vulkan.internal.view.Std140;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Work on images that outlive frames and change now and then, such as the sky's. Each chore is a small frame graph of
 * its own, before the views' graphs, and leaves its images ready for them to sample.
 */
final class Chores {
    static final Access AT_REST = Access.ANY_SAMPLED;
    /** The side of every chore shader's workgroup. */
    private static final int GROUP = 8;

    /** Set 1 of the sky's and the chores' shaders: a uniform block, a texture, and the image that is written. */
    final long setLayout;

    private final Services services;
    private final Blanks blanks;
    private final long layout;

    /** One chore's graph while it is declared. */
    final class Chore {
        private final FrameGraph<PassContext> graph = new FrameGraph<>();
        private final Map<GraphImage, GpuImage> imports = new LinkedHashMap<>();

        GraphImage use(String name, GpuImage image) {
            return use(name, image, AT_REST);
        }

        GraphImage use(String name, GpuImage image, Access rest) {
            GraphImage imported = graph.importImage(name, image.spec, rest, rest);
            imports.put(imported, image);
            return imported;
        }

        Pass<PassContext> pass(String name) {
            return graph.pass(name);
        }

        void run(Frame frame) {
            GraphRunner runner = new GraphRunner(services.gpu(), graph);
            services.frames().retire(runner);
            imports.forEach(runner::bind);
            runner.run(frame);
        }
    }

    Chores(Services services, Blanks blanks) {
        this.services = services;
        this.blanks = blanks;
        setLayout = services.pipelines()
                .setLayout(
                        VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                        VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
                        VK_DESCRIPTOR_TYPE_STORAGE_IMAGE);
        layout = services.pipelines().layout(SharedSets.PUSH_BYTES, services.sets().empty, setLayout);
    }

    /** A new image that chores may write, with undefined contents. */
    static GpuImage image(Services services, Frame frame, String name, ImageSpec spec) {
        int usage = VK_IMAGE_USAGE_SAMPLED_BIT
                | VK_IMAGE_USAGE_STORAGE_BIT
                | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        GpuImage image = GpuImage.allocate(services.gpu(), name, spec, usage);
        Transfers.transition(frame.commands, image, 0, spec.mips(), Access.NONE, AT_REST);
        return image;
    }

    Chore begin() {
        return new Chore();
    }

    /** A set whose block is empty and whose texture is smooth and clamped. */
    long set(Frame frame, @Nullable GpuImage texture) {
        long set = frame.descriptors.allocate(setLayout);
        new Std140().begin(frame, set, 4);
        long sampler = services.samplers().get(Samplers.CLAMPED);
        frame.descriptors.setTexture(set, 1, (texture == null ? blanks.image : texture).view(), sampler);
        return set;
    }

    long pipeline(String shader, List<String> defines) {
        return services.pipelines().compute(shader, defines, layout);
    }

    /** Runs a shader for each texel of some layers of a mip, whose sides are multiples of 8. */
    void dispatch(Frame frame, long pipeline, long set, GpuImage target, int mip, int layers, float... pushed) {
        frame.descriptors.setStorageImage(set, 2, target.mipView(mip));
        VkCommandBuffer commands = frame.commands;
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
        vkCmdBindDescriptorSets(
                commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, SharedSets.OWN, new long[] {set}, null);
        if (pushed.length > 0) vkCmdPushConstants(commands, layout, Pipelines.STAGES, 0, pushed);
        vkCmdDispatch(commands, target.spec.mipWidth(mip) / GROUP, target.spec.mipHeight(mip) / GROUP, layers);
    }
}
