package dev.basalt.render.vulkan.internal.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8_UNORM;

import dev.basalt.graphics.PostProcessing;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.view.ScreenPass;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.function.Supplier;

/** Searches the prepass's depth for horizons, at half size below the highest quality, and blurs the result. */
final class AmbientOcclusion {
    private AmbientOcclusion() {}

    /** Returns the share of ambient light that each pixel sees. */
    static GraphImage declare(View view, ViewGraph g, Supplier<PostProcessing> look) {
        ViewShape shape = g.shape;
        int scale = shape.pick(2, 2, 1);
        int width = (shape.renderWidth() + scale - 1) / scale;
        int height = (shape.renderHeight() + scale - 1) / scale;
        GraphImage noisy = g.graph.image("noisy occlusion", ImageSpec.of(width, height, VK_FORMAT_R16G16_SFLOAT));
        new ScreenPass(view, g, "ambient occlusion", "post/occlusion.frag")
                .define("SCALE", scale)
                .define("SLICES", shape.pick(1, 2, 2))
                .define("STEPS", shape.pick(3, 4, 5))
                .uniforms(1, block -> block.put(look.get().occlusionRadius(), 0, 0, 0))
                .sample(g.depth)
                .sample(g.normals)
                .target(noisy)
                .draw();
        GraphImage occlusion = g.graph.image("occlusion", shape.rendered(VK_FORMAT_R8_UNORM));
        new ScreenPass(view, g, "blur occlusion", "post/occlusion_blur.frag")
                .define("SCALE", scale)
                .uniforms(1, block -> block.put(look.get().occlusionStrength(), 0, 0, 0))
                .sample(g.depth)
                .sample(g.normals)
                .sample(noisy)
                .target(occlusion)
                .draw();
        return occlusion;
    }
}
