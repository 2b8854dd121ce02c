package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;

import dev.basalt.asset.Color;
import dev.basalt.graphics.internal.shared.Outlines;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import dev.basalt.render.vulkan.internal.view.Samplers;
import dev.basalt.render.vulkan.internal.view.View;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/** Draws the {@link Outlines}' meshes into a mask, and a line around that mask onto a view's finished picture. */
public final class Outlining implements Owned {
    private final Geometry shared;
    private final Outlines outlines;
    private final View view;
    private final Detail detail = new Detail();
    private final Warmer warmer;
    private final MeshDraws draws;
    private final OutlinedInstances instances;
    private final PassPipelines masks;
    private final long setLayout;
    private final long layout;
    private final int pictureFormat;
    private @Nullable GpuImage picture;
    private @Nullable GraphRunner runner;
    private boolean shows;

    public Outlining(Geometry shared, View view, Outlines outlines, int pictureFormat) {
        this.pictureFormat = pictureFormat;
        this.shared = shared;
        this.view = view;
        this.outlines = outlines;
        setLayout = shared.services.pipelines().setLayout(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
        layout = shared.services.pipelines().layout(4 * Float.BYTES, setLayout);
        warmer = new Warmer(shared);
        draws = new MeshDraws(shared, detail, warmer, false);
        instances = new OutlinedInstances(shared.services.scene().drawList());
        draws.selection.only = instances;
        PipelineSpec.Targets targets = new PipelineSpec.Targets(List.of(VK_FORMAT_R8_UNORM), VK_FORMAT_UNDEFINED, 1);
        masks = warmer.addLater(
                new MeshPass(MeshPass.Kind.DEPTH, targets, PipelineSpec.Depth.OFF, List.of()), "outline_mask.frag");
    }

    /** Follows the view's own preparation. */
    public void prepare(Frame frame) {
        shows = !outlines.entities().isEmpty() && shared.services.pipelines().ready(this::linePipeline);
        if (!shows) return;
        warmer.update();
        instances.find(outlines);
        detail.set(view, shared.detailTolerance);
        draws.selection.clear();
        draws.selection.add().set(view.camera());
        draws.prepare(frame, false, false, false);
        draws.prepareMaterials(frame);
        shows = !draws.selection.used.isEmpty();
    }

    /** Draws over a picture, which is ready for {@link Access#TRANSFER_READ} before and after. */
    public void record(Frame frame, GpuImage target) {
        if (runner != null && picture != target) {
            shared.services.frames().retire(runner);
            runner = null;
        }
        if (!shows) return;
        picture = target;
        if (runner == null) runner = build(target);
        runner.run(frame);
    }

    private GraphRunner build(GpuImage target) {
        FrameGraph<PassContext> graph = new FrameGraph<>();
        GraphImage screen = graph.importImage("picture", target.spec, Access.TRANSFER_READ, Access.TRANSFER_READ);
        GraphImage mask = graph.image("outlined", target.spec.withFormat(VK_FORMAT_R8_UNORM));
        GraphBuffer poses = shared.poses.declare(graph);
        graph.pass("outline mask")
                .target(mask, Load.clear(new Vector4f(0, 0, 0, 0)))
                .read(poses, Access.VERTEX_INPUT)
                .records(context -> {
                    view.bindFrom(context.frame(), view.camera().viewProjection());
                    draws.record(context.frame(), masks, 0, MeshDraws.Part.ALL);
                });
        graph.pass("outline")
                .read(mask, Access.FRAGMENT_SAMPLED)
                .target(screen, Load.KEEP)
                .records(line(mask));
        return new GraphRunner(shared.services.gpu(), graph).bind(screen, target);
    }

    private long linePipeline() {
        PipelineSpec.Targets targets = new PipelineSpec.Targets(List.of(pictureFormat), VK_FORMAT_UNDEFINED, 1);
        return shared.services
                .pipelines()
                .get(PipelineSpec.fullScreen("outline.frag", List.of(), PipelineSpec.Depth.OFF, targets, layout)
                        .withBlend(PipelineSpec.Blend.ALPHA));
    }

    private Consumer<PassContext> line(GraphImage mask) {
        long pipeline = linePipeline();
        long sampler = shared.services.samplers().get(Samplers.CLAMPED);
        return context -> {
            Frame frame = context.frame();
            long set = frame.descriptors.allocate(setLayout);
            frame.descriptors.setTexture(set, 0, context.image(mask).view(), sampler);
            DrawCommands.bindPipeline(frame.commands, pipeline);
            DrawCommands.bindSet(frame.commands, layout, 0, set);
            Color color = outlines.color();
            try (MemoryStack stack = stackPush()) {
                FloatBuffer values = stack.floats(color.r(), color.g(), color.b(), outlines.width());
                vkCmdPushConstants(frame.commands, layout, Pipelines.STAGES, 0, values);
            }
            vkCmdDraw(frame.commands, 3, 1, 0, 0);
        };
    }

    @Override
    public void close() {
        if (runner != null) runner.close();
        draws.close();
    }
}
