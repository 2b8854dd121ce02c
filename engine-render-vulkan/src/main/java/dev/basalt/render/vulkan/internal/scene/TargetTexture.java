package dev.basalt.render.vulkan.internal.scene;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.Services;

/** The texture of a render target, which materials find under its asset's name, and the graph that fills its mips. */
final class TargetTexture implements Owned {
    final Asset<TextureData> asset;

    private final Services services;
    private final GpuTexture texture;
    private final GraphImage source;
    private final GraphRunner runner;

    /** Starts black. */
    TargetTexture(Services services, Frame frame, Asset<TextureData> asset, int width, int height) {
        this.services = services;
        this.asset = asset;
        texture = GpuTexture.black(services.gpu(), frame, asset.path(), width, height);
        FrameGraph<PassContext> graph = new FrameGraph<>();
        Access read = Access.TRANSFER_READ;
        source = graph.importImage("picture", ImageSpec.of(width, height, SceneRenderer.PICTURE_FORMAT), read, read);
        GraphImage mips = graph.importImage(asset.path(), texture.image().spec, Access.ANY_SAMPLED, Access.ANY_SAMPLED);
        for (int level = 0; level < mips.spec.mips(); level++) {
            int mip = level;
            GraphImage from = mip == 0 ? source : mips;
            int fromMip = Math.max(0, mip - 1);
            graph.pass("render target mips")
                    .readMip(from, fromMip, read)
                    .writeMip(mips, mip, Access.TRANSFER_WRITE)
                    .records(context ->
                            Transfers.blit(context.commands(), context.image(from), fromMip, context.image(mips), mip));
        }
        runner = new GraphRunner(services.gpu(), graph).bind(mips, texture.image());
    }

    boolean fits(Asset<TextureData> wanted, ActiveCamera camera) {
        return asset.equals(wanted) && source.spec.width() == camera.width() && source.spec.height() == camera.height();
    }

    /** Lets this frame's materials find it. */
    void offer() {
        services.residency().provide(asset, texture);
    }

    void fill(Frame frame, GpuImage picture) {
        runner.bind(source, picture).run(frame);
    }

    @Override
    public void close() {
        runner.close();
        texture.close();
    }
}
