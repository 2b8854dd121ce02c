package dev.basalt.render.vulkan.internal.effects;

import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.view.Services;

/** The particles, decals and water that all views share. */
public final class Effects implements Owned {
    public Effects(Services services) {}

    @Override
    public void close() {}
}
