package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.graphics.Feature;
import dev.basalt.graphics.ViewMode;
import dev.basalt.graphics.ViewStyle;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Decides what one view draws, and draws it in the passes of others. */
public final class ViewGeometry implements Step<ViewStyle> {
    /** Behind the meshes in the modes of tools. */
    private static final Vector4fc BACKDROP = new Vector4f(0.03f, 0.032f, 0.036f, 1);

    private final Geometry shared;
    private final Services services;
    private final View view;
    private final Detail detail = new Detail();
    private final Warmer warmer;
    private final MeshDraws seen;
    private final MeshDraws casting;

    private ViewStyle wantedStyle = new ViewStyle();

    // Of the present graph.
    private ViewStyle style = wantedStyle;
    private @Nullable GraphBuffer poses;
    private @Nullable DepthPyramid pyramid;

    public ViewGeometry(Geometry shared, View view) {
        this.shared = shared;
        this.services = shared.services;
        this.view = view;
        warmer = new Warmer(shared);
        seen = new MeshDraws(shared, detail, warmer, false);
        casting = new MeshDraws(shared, detail, warmer, true);
    }

    public void style(ViewStyle wanted) {
        wantedStyle = wanted;
    }

    @Override
    public ViewStyle wanted(ViewShape shape) {
        return wantedStyle;
    }

    @Override
    public void adopt(ViewStyle shape) {
        style = shape;
    }

    /** Asks for meshes before textures, because nothing shows without them. */
    @Override
    public void prepare(Frame frame) {
        warmer.update();
        detail.set(view, shared.detailTolerance);
        seen.selection.clear();
        seen.selection.add().set(view.camera());
        // Nothing moves between the frames that draw one moment again.
        boolean motion = view.shape().temporal() && view.dt() > 0;
        seen.prepare(frame, occludes(view.shape()), motion, true);
        casting.selection.clear();
        for (int i = 0; i < view.shadowViewpoints.size(); i++) {
            casting.selection.add().set(view.shadowViewpoints.get(i));
        }
        casting.prepare(frame, false, false, false);
        services.residency().fit(frame);
        seen.prepareMaterials(frame);
        casting.prepareMaterials(frame);
    }

    /** Whether nothing was left out for want of a pipeline. */
    public boolean isComplete() {
        return warmer.allReady();
    }

    /** Whether some mesh may need the opaque colour to refract. */
    public boolean drawsTransmission() {
        return shared.metTransmission;
    }

    /** The layout with which to bind sets 0 and 2 before meshes are drawn. */
    public long layout() {
        return shared.layout;
    }

    /** Deforms and culls. It is the first call for each new graph. */
    public void declareCulling(ViewGraph g) {
        warmer.clear();
        poses = shared.poses.declare(g.graph);
        pyramid = occludes(g.shape) ? new DepthPyramid(g) : null;
        seen.cull.declareEarly(g.graph, "", pyramid == null ? null : view, pyramid);
    }

    /** Draws the whole picture if the view is in one of the modes of tools, and returns whether it is. */
    public boolean declareStudio(ViewGraph g) {
        if (style.mode() == ViewMode.RENDERED) return false;
        int samples = g.shape.samples();
        ImageSpec spec = g.picture.spec.withSamples(samples);
        Pass<PassContext> pass = g.pass("studio")
                .target(g.graph.image("studio depth", spec.withFormat(ViewGraph.DEPTH_FORMAT)), Load.clearDepth(0));
        if (samples == 1) pass.target(g.picture, Load.clear(BACKDROP));
        else pass.target(g.graph.image("studio samples", spec), Load.clear(BACKDROP), g.picture);
        reads(pass, seen);

        PipelineSpec.Targets targets =
                new PipelineSpec.Targets(List.of(spec.format()), ViewGraph.DEPTH_FORMAT, samples);
        List<String> defines = List.of(style.mode().name());
        boolean blends = style.mode() == ViewMode.MATERIAL_PREVIEW;
        PassPipelines opaque = warmer.add(
                new MeshPass(MeshPass.Kind.OPAQUE, targets, PipelineSpec.Depth.TEST_AND_WRITE, defines), "studio.frag");
        PassPipelines blended = blends
                ? warmer.add(
                        new MeshPass(MeshPass.Kind.BLENDED, targets, PipelineSpec.Depth.TEST, defines), "studio.frag")
                : opaque;
        Consumer<PassContext> lines = lines(pass, targets);
        pass.records(context -> {
            view.bind(context.frame(), layout());
            seen.record(context.frame(), opaque, 0, blends ? MeshDraws.Part.OPAQUE : MeshDraws.Part.ALL);
            lines.accept(context);
            if (blends) seen.record(context.frame(), blended, 0, MeshDraws.Part.SEE_THROUGH);
        });
        return true;
    }

    /** Culls for each of {@link View#shadowViewpoints}, with all six planes of its matrix. Call it once for a graph. */
    public Casters casters(ViewGraph g, int capacity, MeshPass purpose) {
        PassPipelines pipelines = warmer.add(purpose, null);
        casting.cull.declareEarly(g.graph, "shadow ", null, null);
        return new Casters() {
            @Override
            public void usedBy(Pass<PassContext> pass) {
                reads(pass, casting);
            }

            @Override
            public void draw(PassContext context, int viewpoint) {
                casting.record(
                        context.frame(), pipelines, Objects.checkIndex(viewpoint, capacity), MeshDraws.Part.OPAQUE);
            }
        };
    }

    /** Fills the depth, normals and motion of a view that has a prepass, which completes its culling. */
    public void declarePrepass(ViewGraph g) {
        declarePrepass(g, "prepass", MeshDraws.Part.EARLY);
        if (pyramid == null) return;
        pyramid.declare(g, shared);
        seen.cull.declareLate(g.graph, pyramid);
        declarePrepass(g, "late prepass", MeshDraws.Part.LATE);
    }

    /** Declares what a pass reads to draw meshes, and returns what draws them once sets 0 and 2 are bound. */
    public Consumer<PassContext> draws(Pass<PassContext> pass, MeshPass purpose) {
        return draws(pass, purpose, purpose.kind().seeThrough() ? MeshDraws.Part.SEE_THROUGH : MeshDraws.Part.OPAQUE);
    }

    /** Returns what draws the debug lines and the grid in a pass. */
    public Consumer<PassContext> lines(Pass<PassContext> pass, PipelineSpec.Targets targets) {
        return new Overlays(services, targets, style.grid())::draw;
    }

    /** Adds what the view drew, and what it drew into shadow maps. */
    public void count(DrawCounts inView, DrawCounts inShadows) {
        seen.count(inView);
        if (casting.selection.viewpoints > 0) casting.count(inShadows);
    }

    private static boolean occludes(ViewShape shape) {
        return shape.has(Feature.OCCLUSION_CULLING);
    }

    private void declarePrepass(ViewGraph g, String name, MeshDraws.Part part) {
        Pass<PassContext> pass = g.pass(name);
        Consumer<PassContext> draws = draws(pass, g.attachPrepass(pass, part == MeshDraws.Part.EARLY), part);
        pass.records(context -> {
            view.bind(context.frame(), layout());
            draws.accept(context);
        });
    }

    private Consumer<PassContext> draws(Pass<PassContext> pass, MeshPass purpose, MeshDraws.Part part) {
        PassPipelines pipelines = warmer.add(purpose, null);
        reads(pass, seen);
        return context -> seen.record(context.frame(), pipelines, 0, part);
    }

    private void reads(Pass<PassContext> pass, MeshDraws draws) {
        pass.read(Objects.requireNonNull(poses), Access.VERTEX_INPUT);
        draws.cull.usedBy(pass);
    }

    @Override
    public void close() {
        seen.close();
        casting.close();
    }
}
