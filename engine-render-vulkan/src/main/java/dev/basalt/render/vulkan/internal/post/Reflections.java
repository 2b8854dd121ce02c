package dev.basalt.render.vulkan.internal.post;

import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.view.ScreenPass;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import org.jspecify.annotations.Nullable;

/**
 * Screen-space reflections. They are traced before the opaque pass and take their light from the last frame, so the
 * surface's own shader weighs them as it does the environment, and mirrors show one another.
 */
final class Reflections {
    private Reflections() {}

    /** Returns each pixel's mirrored light and the confidence in it, and keeps the opaque colour for the next frame. */
    static GraphImage declare(View view, ViewGraph g, @Nullable GraphImage decals) {
        FrameGraph.History color = g.graph.history("opaque colour", g.opaqueColorSpec());
        g.opaqueColor = color.current();
        ImageSpec spec = g.shape.rendered(ViewGraph.LIGHT_FORMAT);
        GraphImage traced = g.graph.image("traced reflections", spec);
        new ScreenPass(view, g, "trace reflections", "post/reflections.frag")
                .define("STEPS", g.shape.pick(16, 24, 48))
                .define("MOTION", g.motion != null)
                .define("DECALS", decals != null)
                .sample(g.depth)
                .sample(g.normals)
                .sample(color.previous())
                .sample(g.motion)
                .sample(decals)
                .target(traced)
                .draw();
        GraphImage reflections = g.graph.image("reflections", spec);
        new ScreenPass(view, g, "filter reflections", "post/reflections_filter.frag")
                .define("DECALS", decals != null)
                .sample(g.depth)
                .sample(g.normals)
                .sample(traced)
                .sample(null)
                .sample(decals)
                .target(reflections)
                .draw();
        return reflections;
    }
}
