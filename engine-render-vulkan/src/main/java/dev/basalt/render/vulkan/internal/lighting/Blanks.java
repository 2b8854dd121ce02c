package dev.basalt.render.vulkan.internal.lighting;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.ViewGraph;

/** What the lighting set holds in place of whatever is switched off, since some drivers read every binding. */
final class Blanks implements Owned {
    final GpuBuffer buffer;
    final GpuImage image;

    private final Closer owned = new Closer();

    Blanks(Services services) {
        Gpu gpu = services.gpu();
        buffer = owned.add(
                GpuBuffer.allocate(gpu, "blank", 256, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, GpuBuffer.Memory.DEVICE));
        image = owned.add(
                Chores.image(services, services.frames().begin(), "blank", ImageSpec.of(1, 1, ViewGraph.LIGHT_FORMAT)));
        services.frames().submit();
    }

    @Override
    public void close() {
        owned.close();
    }
}
