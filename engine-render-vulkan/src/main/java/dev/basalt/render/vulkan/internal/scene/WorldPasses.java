package dev.basalt.render.vulkan.internal.scene;

import dev.basalt.graphics.Feature;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.geometry.ViewGeometry;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.lighting.ViewLighting;
import dev.basalt.render.vulkan.internal.sprites.ViewQuads;
import dev.basalt.render.vulkan.internal.view.LightingInputs;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The passes that shade meshes, with the sky and the debug lines between the opaque ones and the see-through ones. */
final class WorldPasses implements Step<Boolean> {
    private final View view;
    private final ViewGeometry geometry;
    private final ViewLighting lighting;
    private final ViewQuads quads;
    /** Whether transmissive surfaces have a pass of their own, which reads the opaque colour. */
    private boolean refracts;

    WorldPasses(View view, ViewGeometry geometry, ViewLighting lighting, ViewQuads quads) {
        this.view = view;
        this.geometry = geometry;
        this.lighting = lighting;
        this.quads = quads;
    }

    @Override
    public Boolean wanted(ViewShape shape) {
        return shape.has(Feature.REFRACTION) && geometry.drawsTransmission();
    }

    @Override
    public void adopt(Boolean shape) {
        refracts = shape;
    }

    @Override
    public boolean splitsFrame() {
        return refracts;
    }

    /** The whole world in one pass. */
    void declareWhole(ViewGraph g) {
        Pass<PassContext> pass = g.pass("world");
        PipelineSpec.Targets targets = attachOpaque(g, pass);
        List<String> defines = g.lighting().defines();
        pass.records(inOrder(
                meshes(
                        g,
                        pass,
                        new MeshPass(MeshPass.Kind.OPAQUE, targets, PipelineSpec.Depth.TEST_AND_WRITE, defines)),
                lighting.sky(g, targets),
                geometry.lines(pass, targets),
                quads.draws(g, pass, targets),
                meshes(g, pass, new MeshPass(MeshPass.Kind.BLENDED, targets, PipelineSpec.Depth.TEST, defines))));
    }

    void declareOpaque(ViewGraph g) {
        Pass<PassContext> pass = g.pass("opaque");
        PipelineSpec.Targets targets = attachOpaque(g, pass);
        List<String> defines = new ArrayList<>(g.lighting().defines());
        defines.addAll(g.screenDefines);
        PipelineSpec.Depth test = sharesDepth(g) ? PipelineSpec.Depth.EQUAL : PipelineSpec.Depth.TEST_AND_WRITE;
        pass.records(inOrder(
                meshes(g, pass, new MeshPass(MeshPass.Kind.OPAQUE, targets, test, defines)), lighting.sky(g, targets)));
    }

    /**
     * Makes {@link ViewGraph#opaqueColor}, and has water drawn. The graph drops the copies if nothing reads them.
     *
     * @param water declares the pass of water, if there is one
     */
    void declareOpaqueCopy(ViewGraph g, BooleanSupplier water) {
        // Reflections have already named one that lasts into the next frame.
        GraphImage copy = g.opaqueColor != null ? g.opaqueColor : g.graph.image("opaque colour", g.opaqueColorSpec());
        g.opaqueColor = copy;
        declareCopy(g, copy);
        // Water shows what is under it, and glass shows the water.
        if (water.getAsBoolean() && refracts) declareCopy(g, copy);
        for (int level = 1; level < copy.spec.mips(); level++) {
            int mip = level;
            g.pass("opaque colour mip " + mip)
                    .readMip(copy, mip - 1, Access.TRANSFER_READ)
                    .writeMip(copy, mip, Access.TRANSFER_WRITE)
                    .records(context ->
                            Transfers.blit(context.commands(), context.image(copy), mip - 1, context.image(copy), mip));
        }
    }

    private static void declareCopy(ViewGraph g, GraphImage copy) {
        g.pass("copy opaque colour")
                .read(g.color, Access.TRANSFER_READ)
                .writeMip(copy, 0, Access.TRANSFER_WRITE)
                .records(context -> Transfers.copy(context.commands(), context.image(g.color), context.image(copy)));
    }

    void declareSeeThrough(ViewGraph g) {
        List<String> defines = new ArrayList<>(g.lighting().defines());
        if (refracts) {
            defines.add("REFRACTION");
            declareTransmissive(g, defines);
        }
        Pass<PassContext> pass = g.pass("blended").target(g.depth, Load.KEEP).target(g.color, Load.KEEP);
        PipelineSpec.Targets targets =
                new PipelineSpec.Targets(List.of(g.color.spec.format()), ViewGraph.DEPTH_FORMAT, 1);
        Consumer<PassContext> lines = geometry.lines(pass, targets);
        pass.records(inOrder(
                context -> view.bind(context.frame(), geometry.layout()),
                lines,
                quads.draws(g, pass, targets),
                meshes(g, pass, new MeshPass(MeshPass.Kind.BLENDED, targets, PipelineSpec.Depth.TEST, defines))));
    }

    private void declareTransmissive(ViewGraph g, List<String> shared) {
        Pass<PassContext> pass =
                g.pass("transmissive").target(g.depth, Load.KEEP).target(g.color, Load.KEEP);
        List<String> defines = new ArrayList<>(shared);
        List<Integer> formats = new ArrayList<>(List.of(g.color.spec.format()));
        if (g.motion != null) {
            pass.target(g.motion, Load.KEEP);
            defines.add("MOTION_TARGET 1");
            formats.add(g.motion.spec.format());
        }
        PipelineSpec.Targets targets = new PipelineSpec.Targets(formats, ViewGraph.DEPTH_FORMAT, 1);
        pass.records(meshes(
                g,
                pass,
                new MeshPass(MeshPass.Kind.TRANSMISSIVE, targets, PipelineSpec.Depth.TEST_AND_WRITE, defines)));
    }

    private static boolean sharesDepth(ViewGraph g) {
        return g.prepass && g.shape.samples() == 1;
    }

    private PipelineSpec.Targets attachOpaque(ViewGraph g, Pass<PassContext> pass) {
        int samples = g.shape.samples();
        if (samples > 1) {
            pass.target(g.graph.image("depth samples", g.depth.spec.withSamples(samples)), Load.clearDepth(0));
        } else {
            pass.target(g.depth, g.prepass ? Load.KEEP : Load.clearDepth(0));
        }
        Load clear = Load.clear(lighting.background());
        if (samples == 1) pass.target(g.color, clear);
        else pass.target(g.graph.image("colour samples", g.color.spec.withSamples(samples)), clear, g.color);
        return new PipelineSpec.Targets(List.of(g.color.spec.format()), ViewGraph.DEPTH_FORMAT, samples);
    }

    private Consumer<PassContext> meshes(ViewGraph g, Pass<PassContext> pass, MeshPass purpose) {
        LightingInputs inputs = purpose.kind() == MeshPass.Kind.OPAQUE
                ? g.lighting().with(g.screenInputs)
                : refracts ? g.lighting().with(g.opaqueColor) : g.lighting();
        inputs.usedBy(pass);
        Consumer<PassContext> draws = geometry.draws(pass, purpose);
        return context -> {
            view.bind(context.frame(), geometry.layout());
            inputs.bind(context, geometry.layout());
            draws.accept(context);
        };
    }

    @SafeVarargs
    private static Consumer<PassContext> inOrder(Consumer<PassContext>... parts) {
        Consumer<PassContext> all = context -> {};
        for (Consumer<PassContext> part : parts) all = all.andThen(part);
        return all;
    }
}
