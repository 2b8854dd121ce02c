package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.basalt.asset.Sampler;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;

/** The farthest depth in ever larger squares of the picture, for this frame and the last. */
final class DepthPyramid {
    /** The pixels a side that a texel of the first mip covers. */
    private static final int FIRST_SIDE = 4;

    final GraphImage current;
    final GraphImage previous;

    /** Its sides are powers of two, so that every mip halves the one before exactly. */
    DepthPyramid(ViewGraph g) {
        int width = HashCommon.nextPowerOfTwo((g.shape.renderWidth() + FIRST_SIDE - 1) / FIRST_SIDE);
        int height = HashCommon.nextPowerOfTwo((g.shape.renderHeight() + FIRST_SIDE - 1) / FIRST_SIDE);
        // A test reads four texels a side, so that it never needs the last two mips.
        int mips = Math.max(1, ImageSpec.fullMipCount(width, height) - 2);
        FrameGraph.History pair = g.graph.history(
                "depth pyramid",
                ImageSpec.of(width, height, VK_FORMAT_R32_SFLOAT).withMips(mips));
        current = pair.current();
        previous = pair.previous();
    }

    void declare(ViewGraph g, Geometry shared) {
        Services services = shared.services;
        long layout = shared.culling.pyramidLayout;
        long sampler = services.samplers().get(Sampler.PIXELATED);
        PipelineSpec.Targets targets = new PipelineSpec.Targets(List.of(VK_FORMAT_R32_SFLOAT), 0, 1);
        for (int mip = 0; mip < current.spec.mips(); mip++) {
            GraphImage source = mip == 0 ? g.depth : current;
            int sourceMip = Math.max(0, mip - 1);
            List<String> defines = List.of("SIDE " + (mip == 0 ? FIRST_SIDE : 2));
            long pipeline = services.pipelines()
                    .get(PipelineSpec.fullScreen(
                            "depth_pyramid.frag", defines, PipelineSpec.Depth.OFF, targets, layout));
            g.pass("depth pyramid " + mip)
                    .readMip(source, sourceMip, Access.FRAGMENT_SAMPLED)
                    .targetMip(current, mip, Load.DISCARD)
                    .records(context -> {
                        Frame frame = context.frame();
                        long set = frame.descriptors.allocate(shared.culling.pyramidSetLayout);
                        frame.descriptors.setTexture(
                                set, 0, context.image(source).mipView(sourceMip), sampler);
                        DrawCommands.bindPipeline(frame.commands, pipeline);
                        DrawCommands.bindSet(frame.commands, layout, 0, set);
                        vkCmdDraw(frame.commands, 3, 1, 0, 0);
                    });
        }
    }
}
