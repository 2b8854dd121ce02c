package dev.basalt.render.vulkan.internal.post;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.basalt.asset.Sampler;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.Samplers;
import dev.basalt.render.vulkan.internal.view.Scene;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Exposes the scene's linear light and fits it to the display. */
final class ToneMapPass {
    private final Scene scene;
    private final Pipelines pipelines;
    private final Samplers samplers;
    private final long setLayout;
    private final long layout;

    ToneMapPass(Scene scene, Pipelines pipelines, Samplers samplers) {
        this.scene = scene;
        this.pipelines = pipelines;
        this.samplers = samplers;
        setLayout = pipelines.setLayout(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
        layout = pipelines.layout(Float.BYTES, setLayout);
    }

    void declare(FrameGraph<PassContext> graph, GraphImage light, GraphImage picture, ToneMapping curve) {
        PipelineSpec.Targets targets = new PipelineSpec.Targets(List.of(picture.spec.format()), VK_FORMAT_UNDEFINED, 1);
        long pipeline = pipelines.get(PipelineSpec.fullScreen(
                "tonemap.frag", List.of(curve.name()), PipelineSpec.Depth.OFF, targets, layout));
        long sampler = samplers.get(Sampler.PIXELATED);
        graph.pass("tone mapping")
                .read(light, Access.FRAGMENT_SAMPLED)
                .target(picture, Load.DISCARD)
                .records(context -> {
                    VkCommandBuffer commands = context.commands();
                    long set = context.frame().descriptors.allocate(setLayout);
                    context.frame()
                            .descriptors
                            .setTexture(set, 0, context.image(light).view(), sampler);
                    DrawCommands.bindPipeline(commands, pipeline);
                    DrawCommands.bindSet(commands, layout, 0, set);
                    DrawCommands.push(commands, layout, scene.settings().exposure());
                    vkCmdDraw(commands, 3, 1, 0, 0);
                });
    }
}
