package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.asset.Material;
import dev.basalt.asset.TextureData;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.Owned;

/** One-texel textures that stand in for those still on their way, and change a surface least. */
public final class Placeholders implements Owned {
    private final Closer owned = new Closer();
    private final GpuTexture white;
    private final GpuTexture black;
    private final GpuTexture flat;

    public Placeholders(Gpu gpu, Frames frames) {
        Frame frame = frames.begin();
        white = upload(gpu, frame, GpuTexture.texel(0xff, 0xff, 0xff));
        black = upload(gpu, frame, GpuTexture.texel(0, 0, 0));
        flat = upload(gpu, frame, GpuTexture.texel(0x80, 0x80, 0xff));
        frames.submit();
    }

    public GpuTexture forSlot(Material.Slot slot) {
        return switch (slot) {
            case NORMAL -> flat;
            case EMISSIVE -> black;
            default -> white;
        };
    }

    private GpuTexture upload(Gpu gpu, Frame frame, TextureData texel) {
        GpuTexture texture = owned.add(GpuTexture.create(gpu, "placeholder", texel, false));
        texture.upload(frame, texel.byteSize());
        return texture;
    }

    @Override
    public void close() {
        owned.close();
    }
}
