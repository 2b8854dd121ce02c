package dev.basalt.render.vulkan.internal.lighting;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;

import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.view.Services;

/** What the lighting set holds in place of whatever is switched off, since some drivers read every binding. */
final class Blanks implements Owned {
    final GpuBuffer buffer;
    final GpuImage image;

    private final Closer owned = new Closer();

    Blanks(Services services) {
        Gpu gpu = services.gpu();
        buffer = owned.add(
                GpuBuffer.allocate(gpu, "blank", 256, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, GpuBuffer.Memory.DEVICE));
        image = owned.add(GpuImage.allocate(
                gpu, "blank", ImageSpec.of(1, 1, VK_FORMAT_R8G8B8A8_UNORM), VK_IMAGE_USAGE_SAMPLED_BIT));
        Transfers.transition(services.frames().begin().commands, image, 0, 1, Access.NONE, Access.GRAPHICS_SAMPLED);
        services.frames().submit();
    }

    @Override
    public void close() {
        owned.close();
    }
}
