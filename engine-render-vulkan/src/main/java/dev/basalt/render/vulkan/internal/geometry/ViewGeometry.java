package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.basalt.graphics.RenderStats;
import dev.basalt.graphics.spi.LineBuffer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import java.util.List;
import java.util.function.Consumer;

/** Decides what one view draws, and draws it in the passes of others. */
public final class ViewGeometry implements Step {
    private static final PipelineSpec.VertexStream LINE_VERTICES = new PipelineSpec.VertexStream(
            LineBuffer.VERTEX_FLOATS * Float.BYTES,
            false,
            List.of(PipelineSpec.Attribute.floats(0, 3, 0), PipelineSpec.Attribute.floats(1, 4, 3)));

    private final Geometry shared;
    private final Services services;
    private final View view;
    private final MeshDraws meshes;

    public ViewGeometry(Geometry shared, View view) {
        this.shared = shared;
        this.services = shared.services;
        this.view = view;
        meshes = new MeshDraws(services, shared.materials);
    }

    @Override
    public void prepare(Frame frame) {
        meshes.prepare(frame, services.scene().drawList());
    }

    /** Whether some mesh may need the opaque colour to refract. */
    public boolean drawsTransmission() {
        return shared.materials.metTransmission();
    }

    /** The layout with which to bind sets 0 and 2 before meshes are drawn. */
    public long layout() {
        return shared.layout;
    }

    /** Uploads, deforms and culls. */
    public void declareCulling(ViewGraph g) {}

    /** Culls for at most {@code capacity} of {@link View#shadowViewpoints}. */
    public Casters casters(ViewGraph g, int capacity, MeshPass purpose) {
        return new Casters() {
            @Override
            public void usedBy(Pass<PassContext> pass) {}

            @Override
            public void draw(PassContext context, int viewpoint) {
                meshes.record(context.frame(), purpose);
            }
        };
    }

    /** Fills the depth, normals and motion of a view that has a prepass. */
    public void declarePrepass(ViewGraph g) {
        Pass<PassContext> pass = g.pass("prepass");
        Consumer<PassContext> draws = draws(pass, g.attachPrepass(pass, true));
        pass.records(context -> {
            view.bind(context.frame(), layout());
            draws.accept(context);
        });
    }

    /** Declares what a pass reads to draw meshes, and returns what draws them once sets 0 and 2 are bound. */
    public Consumer<PassContext> draws(Pass<PassContext> pass, MeshPass purpose) {
        return context -> meshes.record(context.frame(), purpose);
    }

    /** Returns what draws the debug lines in a pass. */
    public Consumer<PassContext> lines(Pass<PassContext> pass, PipelineSpec.Targets targets) {
        long layout = services.sets().viewOnly;
        long pipeline = services.pipelines()
                .get(new PipelineSpec(
                        "line.vert",
                        "line.frag",
                        List.of(),
                        List.of(LINE_VERTICES),
                        VK_PRIMITIVE_TOPOLOGY_LINE_LIST,
                        PipelineSpec.Depth.TEST_AND_WRITE,
                        PipelineSpec.Blend.ALPHA,
                        targets,
                        layout));
        return context -> {
            Frame frame = context.frame();
            LineBuffer lines = services.scene().drawList().lines();
            if (lines.vertexCount() == 0) return;
            DrawCommands.stage(frame, lines.vertices(), lines.vertexCount() * LineBuffer.VERTEX_FLOATS);
            DrawCommands.bindPipeline(frame.commands, pipeline);
            DrawCommands.bindVertices(frame.commands, 0, frame.uploads.buffer(), frame.uploads.offset());
            vkCmdDraw(frame.commands, lines.vertexCount(), 1, 0, 0);
        };
    }

    public void report(RenderStats stats) {
        stats.reportDraws(services.scene().drawList().meshCount(), meshes.drawn, meshes.drawCalls, meshes.triangles);
    }
}
