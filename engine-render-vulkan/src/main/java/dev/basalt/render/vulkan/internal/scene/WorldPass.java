package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.basalt.asset.Color;
import dev.basalt.graphics.spi.LineBuffer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import java.util.List;
import org.joml.Vector4f;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the world: opaque meshes, the sky where they left room, debug lines, and then blended meshes. */
final class WorldPass {
    private static final PipelineSpec.VertexStream LINE_VERTICES = new PipelineSpec.VertexStream(
            LineBuffer.VERTEX_FLOATS * Float.BYTES,
            false,
            List.of(PipelineSpec.Attribute.floats(0, 3, 0), PipelineSpec.Attribute.floats(1, 4, 3)));

    private final Scene scene;
    private final Pipelines pipelines;
    private final ViewUniforms view;
    private final MeshDraws meshes;
    private final Vector4f background = new Vector4f();

    WorldPass(Scene scene, Pipelines pipelines, ViewUniforms view, MeshDraws meshes) {
        this.scene = scene;
        this.pipelines = pipelines;
        this.view = view;
        this.meshes = meshes;
    }

    void prepare(Frame frame) {
        Color horizon = scene.environment().sky().horizon();
        background.set(horizon.r(), horizon.g(), horizon.b(), 1);
        meshes.prepare(frame, scene.drawList());
    }

    void declare(FrameGraph<PassContext> graph, GraphImage color, int samples) {
        ImageSpec sampled = color.spec.withSamples(samples);
        GraphImage depth = graph.image("depth", sampled.withFormat(VK_FORMAT_D32_SFLOAT));
        Pass<PassContext> pass = graph.pass("world").target(depth, Load.clearDepth(0));
        if (samples == 1) pass.target(color, Load.clear(background));
        else pass.target(graph.image("colour samples", sampled), Load.clear(background), color);

        PipelineSpec.Targets targets =
                new PipelineSpec.Targets(List.of(sampled.format()), depth.spec.format(), samples);
        long sky = pipelines.get(
                PipelineSpec.fullScreen("sky.frag", List.of(), PipelineSpec.Depth.TEST, targets, view.pipelineLayout));
        long lines = pipelines.get(new PipelineSpec(
                "line.vert",
                "line.frag",
                List.of(),
                List.of(LINE_VERTICES),
                VK_PRIMITIVE_TOPOLOGY_LINE_LIST,
                PipelineSpec.Depth.TEST_AND_WRITE,
                PipelineSpec.Blend.ALPHA,
                targets,
                view.pipelineLayout));
        pass.records(context -> {
            VkCommandBuffer commands = context.commands();
            view.bind(context.frame(), scene);
            meshes.record(commands, scene, targets, false);
            if (!scene.environment().sky().isSolid()) {
                DrawCommands.bindPipeline(commands, sky);
                vkCmdDraw(commands, 3, 1, 0, 0);
            }
            drawLines(context.frame(), lines);
            meshes.record(commands, scene, targets, true);
        });
    }

    private void drawLines(Frame frame, long pipeline) {
        LineBuffer lines = scene.drawList().lines();
        if (lines.vertexCount() == 0) return;
        DrawCommands.stage(frame, lines.vertices(), lines.vertexCount() * LineBuffer.VERTEX_FLOATS);
        DrawCommands.bindPipeline(frame.commands, pipeline);
        DrawCommands.bindVertices(frame.commands, 0, frame.uploads.buffer(), frame.uploads.offset());
        vkCmdDraw(frame.commands, lines.vertexCount(), 1, 0, 0);
    }
}
