package dev.basalt.render.vulkan.internal.post;

import dev.basalt.graphics.Feature;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;

/** The screen-space passes of one view. */
public final class ViewPost implements Step {
    private final View view;
    private final TemporalResolve temporal;
    private final ToneMapPass toneMap;
    private int cuts;

    public ViewPost(View view) {
        this.view = view;
        temporal = new TemporalResolve(view);
        toneMap = new ToneMapPass(view, this::look);
    }

    @Override
    public void prepare(Frame frame) {
        if (view.shape().capture()) return;
        if (cuts != look().cuts()) view.cut();
        cuts = look().cuts();
        toneMap.prepare(frame);
    }

    @Override
    public Object shape() {
        return view.shape().capture() ? ToneMapPass.Shape.NOTHING : toneMap.shape();
    }

    /** Whether anything stands between the scene's light and the picture. */
    public boolean processes() {
        return view.shape().has(Feature.BLOOM) || !toneMap.shape().equals(ToneMapPass.Shape.NOTHING);
    }

    /** Adds ambient occlusion to {@link ViewGraph#screenInputs}. */
    public void declareOcclusion(ViewGraph g) {
        if (!g.shape.has(Feature.AMBIENT_OCCLUSION)) return;
        g.screenInputs[ViewGraph.OCCLUSION_INPUT] = AmbientOcclusion.declare(view, g, this::look);
        g.screenDefines.add("SCREEN_OCCLUSION");
    }

    /** Adds screen-space reflections to {@link ViewGraph#screenInputs}, after the decals. */
    public void declareReflections(ViewGraph g) {
        if (!g.shape.has(Feature.SCREEN_SPACE_REFLECTIONS)) return;
        g.screenInputs[ViewGraph.REFLECTION_INPUT] =
                Reflections.declare(view, g, g.screenInputs[ViewGraph.DECAL_INPUT]);
        g.screenDefines.add("SCREEN_REFLECTIONS");
    }

    /** Turns the scene's light into the picture, unless they are one image. */
    public void declareFinish(ViewGraph g) {
        if (g.color == g.picture) return;
        GraphImage light = g.shape.temporal() ? temporal.declare(g) : g.color;
        GraphImage metered = toneMap.declareMetering(g, light);
        GraphImage bloom = g.shape.has(Feature.BLOOM) ? Bloom.declare(view, g, light) : null;
        toneMap.declare(g, light, bloom, metered, g.picture);
    }

    private PostProcessing look() {
        return view.services().scene().world().resource(PostProcessing.class);
    }
}
