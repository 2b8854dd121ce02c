package dev.basalt.render.vulkan.internal.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8_UNORM;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.view.ScreenPass;
import dev.basalt.render.vulkan.internal.view.Std140;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import org.joml.Vector4f;

/** Accumulates jittered frames of the render size into light of the picture's size. */
final class TemporalResolve {
    private final View view;
    /** The plane whose distance is that ahead of the last frame's camera. */
    private final Vector4f lastAhead = new Vector4f();

    TemporalResolve(View view) {
        this.view = view;
    }

    /** Returns the accumulated light, which later passes must leave as it is. */
    GraphImage declare(ViewGraph g) {
        FrameGraph.History surfaces = g.graph.history("nearest surfaces", g.shape.rendered(ViewGraph.LIGHT_FORMAT));
        new ScreenPass(view, g, "dilate motion", "post/taa_surfaces.frag")
                .sample(g.depth)
                .sample(g.motion)
                .target(surfaces.current())
                .draw();
        FrameGraph.History light = g.graph.history("accumulated light", g.shape.output(ViewGraph.LIGHT_FORMAT));
        FrameGraph.History reactive = g.graph.history("reactive mask", g.shape.output(VK_FORMAT_R8_UNORM));
        new ScreenPass(view, g, "temporal anti-aliasing", "post/taa.frag")
                .uniforms(2, this::write)
                .sample(g.color)
                .sample(surfaces.current())
                .sample(surfaces.previous())
                .sample(light.previous())
                .sample(reactive.previous())
                .target(light.current())
                .target(reactive.current())
                .draw();
        return light.current();
    }

    private void write(Std140 block) {
        float exposure = Math.max(1e-4f, view.services().scene().settings().exposure());
        block.put(
                        lastAhead.x,
                        lastAhead.y,
                        lastAhead.z,
                        lastAhead.w + view.originMove().dot(lastAhead.x, lastAhead.y, lastAhead.z))
                .put(exposure, 0, 0, 0);
        ActiveCamera camera = view.camera();
        lastAhead.set(camera.forward(), -camera.forward().dot(camera.position()));
    }
}
