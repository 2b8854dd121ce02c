package dev.basalt.render.vulkan.internal.post;

import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.view.ScreenPass;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;

/** Blurs the light at every scale: down a chain of mips, and back up it. */
final class Bloom {
    /** The smallest level is about this high whatever the picture's size, so that the glow is as wide in any. */
    private static final int LEAST_HEIGHT = 8;

    private Bloom() {}

    /** Returns an image whose first mip is the scattered light. */
    static GraphImage declare(View view, ViewGraph g, GraphImage light) {
        int width = Math.max(1, light.spec.width() / 2);
        int height = Math.max(1, light.spec.height() / 2);
        int mips = ImageSpec.fullMipCount(1, Math.min(width, height) / LEAST_HEIGHT);
        GraphImage bloom = g.graph.image(
                "bloom", ImageSpec.of(width, height, ViewGraph.LIGHT_FORMAT).withMips(mips));
        for (int mip = 0; mip < mips; mip++) {
            new ScreenPass(view, g, "bloom down", "post/bloom_down.frag")
                    .define("FIRST", mip == 0)
                    .sampleMip(mip == 0 ? light : bloom, Math.max(0, mip - 1))
                    .target(bloom, mip, PipelineSpec.Blend.OFF)
                    .draw();
        }
        for (int mip = mips - 2; mip >= 0; mip--) {
            new ScreenPass(view, g, "bloom up", "post/bloom_up.frag")
                    .sampleMip(bloom, mip + 1)
                    .target(bloom, mip, PipelineSpec.Blend.ALPHA)
                    .draw();
        }
        return bloom;
    }
}
