package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.basalt.graphics.internal.shared.LineBuffer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.Services;
import java.util.List;

/** Draws the debug lines and the grid. */
final class Overlays {
    private static final PipelineSpec.VertexStream LINE_VERTICES = new PipelineSpec.VertexStream(
            LineBuffer.VERTEX_FLOATS * Float.BYTES,
            false,
            List.of(PipelineSpec.Attribute.floats(0, 3, 0), PipelineSpec.Attribute.floats(1, 4, 3)));

    private final Services services;
    private final long lines;

    /** 0 if there is none. */
    private final long grid;

    Overlays(Services services, PipelineSpec.Targets targets, boolean withGrid) {
        this.services = services;
        PipelineSpec plane = PipelineSpec.fullScreen(
                "grid.frag", List.of(), PipelineSpec.Depth.TEST, targets, services.sets().viewOnly);
        grid = withGrid ? services.pipelines().get(plane.withBlend(PipelineSpec.Blend.ALPHA)) : VK_NULL_HANDLE;
        lines = services.pipelines()
                .get(new PipelineSpec(
                        "line.vert",
                        "line.frag",
                        List.of(),
                        List.of(LINE_VERTICES),
                        VK_PRIMITIVE_TOPOLOGY_LINE_LIST,
                        PipelineSpec.Depth.TEST_AND_WRITE,
                        PipelineSpec.Blend.ALPHA,
                        targets,
                        services.sets().viewOnly));
    }

    /** The caller has bound set 0. */
    void draw(PassContext context) {
        Frame frame = context.frame();
        if (grid != VK_NULL_HANDLE) {
            DrawCommands.bindPipeline(frame.commands, grid);
            vkCmdDraw(frame.commands, 3, 1, 0, 0);
        }
        LineBuffer segments = services.scene().drawList().lines();
        if (segments.vertexCount() == 0) return;
        DrawCommands.stage(frame, segments.vertices(), segments.vertexCount() * LineBuffer.VERTEX_FLOATS);
        DrawCommands.bindPipeline(frame.commands, lines);
        DrawCommands.bindVertices(frame.commands, 0, frame.uploads.buffer(), frame.uploads.offset());
        vkCmdDraw(frame.commands, segments.vertexCount(), 1, 0, 0);
    }
}
