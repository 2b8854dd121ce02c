package dev.basalt.render.vulkan.internal.sprites;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;

import dev.basalt.asset.Color;
import dev.basalt.asset.Sampler;
import dev.basalt.camera.Canvas;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.Services;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Scales the picture into the middle of an image of the window's size, where there is a {@link Canvas}. */
public final class CanvasScaler implements Owned {
    private record Built(GpuImage source, GpuImage screen, GraphRunner runner) implements Owned {
        @Override
        public void close() {
            runner.close();
            screen.close();
        }
    }

    private final Services services;
    private final long setLayout;
    private final long layout;
    private @Nullable Built built;

    public CanvasScaler(Services services) {
        this.services = services;
        setLayout = services.pipelines().setLayout(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
        layout = services.pipelines().layout(8 * Float.BYTES, setLayout);
    }

    /** Returns what the window is to show. Like the picture, it is ready for {@link Access#TRANSFER_READ}. */
    public GpuImage scale(Frame frame, GpuImage picture) {
        Canvas canvas = canvas();
        if (built != null
                && !(canvas.isOn()
                        && built.source == picture
                        && built.screen.spec.width() == canvas.windowWidth()
                        && built.screen.spec.height() == canvas.windowHeight())) {
            services.frames().retire(built);
            built = null;
        }
        if (!canvas.isOn()) return picture;
        if (built == null) {
            if (!services.pipelines().ready(() -> requestPipelines(picture.spec.format()))) return picture;
            built = build(picture, ImageSpec.of(canvas.windowWidth(), canvas.windowHeight(), picture.spec.format()));
        }
        built.runner.run(frame);
        return built.screen;
    }

    private Built build(GpuImage picture, ImageSpec spec) {
        FrameGraph<PassContext> graph = new FrameGraph<>();
        GraphImage small = graph.importImage("canvas", picture.spec, Access.TRANSFER_READ, Access.TRANSFER_READ);
        GraphImage large = graph.importImage("screen", spec, Access.TRANSFER_READ, Access.TRANSFER_READ);
        graph.pass("scale canvas")
                .read(small, Access.FRAGMENT_SAMPLED)
                .target(large, Load.DISCARD)
                .records(drawing(small, spec.format()));
        GpuImage screen = GpuImage.allocate(
                services.gpu(),
                large.name,
                spec,
                VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_SAMPLED_BIT);
        try {
            return new Built(
                    picture,
                    screen,
                    new GraphRunner(services.gpu(), graph).bind(small, picture).bind(large, screen));
        } catch (RuntimeException e) {
            screen.close();
            throw e;
        }
    }

    private void requestPipelines(int format) {
        pipeline(false, format);
        pipeline(true, format);
    }

    /** @param fitted whether the scale is not a whole number */
    private long pipeline(boolean fitted, int format) {
        var targets = new PipelineSpec.Targets(List.of(format), VK_FORMAT_UNDEFINED, 1);
        List<String> defines = fitted ? List.of("FIT") : List.of();
        return services.pipelines()
                .get(PipelineSpec.fullScreen("canvas.frag", defines, PipelineSpec.Depth.OFF, targets, layout));
    }

    private Consumer<PassContext> drawing(GraphImage picture, int format) {
        long whole = pipeline(false, format);
        long fitted = pipeline(true, format);
        long sampler = services.samplers().get(Sampler.SMOOTH.wrap(Sampler.Wrap.CLAMP));
        return context -> {
            VkCommandBuffer commands = context.commands();
            Canvas canvas = canvas();
            Color bars = canvas.bars();
            long set = context.frame().descriptors.allocate(setLayout);
            context.frame()
                    .descriptors
                    .setTexture(set, 0, context.image(picture).view(), sampler);
            DrawCommands.bindPipeline(commands, canvas.scale() % 1 == 0 ? whole : fitted);
            DrawCommands.bindSet(commands, layout, 0, set);
            try (MemoryStack stack = stackPush()) {
                FloatBuffer values = stack.mallocFloat(8)
                        .put(bars.r())
                        .put(bars.g())
                        .put(bars.b())
                        .put(1);
                values.put(canvas.left()).put(canvas.top()).put(canvas.scale()).put(0);
                vkCmdPushConstants(commands, layout, Pipelines.STAGES, 0, values.flip());
            }
            vkCmdDraw(commands, 3, 1, 0, 0);
        };
    }

    private Canvas canvas() {
        return services.scene().canvas();
    }

    @Override
    public void close() {
        if (built != null) built.close();
    }
}
