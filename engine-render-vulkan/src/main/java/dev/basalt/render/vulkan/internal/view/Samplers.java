package dev.basalt.render.vulkan.internal.view;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;

import dev.basalt.asset.Sampler;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Vk;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** One Vulkan sampler for each description that is used. */
public final class Samplers implements Owned {
    /** Trilinear, and clamped to the edge: for render targets and tables. */
    public static final Sampler CLAMPED = Sampler.SMOOTH.wrap(Sampler.Wrap.CLAMP);

    private static final float ANISOTROPY = 8;

    private final Gpu gpu;
    private final Object2LongOpenHashMap<Sampler> samplers = new Object2LongOpenHashMap<>();

    private long comparing;

    public Samplers(Gpu gpu) {
        this.gpu = gpu;
    }

    public long get(Sampler description) {
        long sampler = samplers.getLong(description);
        if (sampler == VK_NULL_HANDLE) {
            sampler = create(description);
            samplers.put(description, sampler);
        }
        return sampler;
    }

    /** The sampler of shadow maps: it blends four tests of whether a depth is at least as near as the map's. */
    public long comparing() {
        if (comparing != VK_NULL_HANDLE) return comparing;
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(VK_FILTER_LINEAR)
                    .minFilter(VK_FILTER_LINEAR)
                    .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                    .addressModeV(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                    .compareEnable(true)
                    .compareOp(VK_COMPARE_OP_GREATER_OR_EQUAL);
            LongBuffer out = stack.mallocLong(1);
            Vk.check(vkCreateSampler(gpu.device, info, null, out), "create a sampler");
            comparing = out.get(0);
            return comparing;
        }
    }

    private long create(Sampler description) {
        boolean trilinear = description.magnify() == Sampler.Filter.LINEAR
                && description.minify() == Sampler.Filter.LINEAR
                && description.mips() == Sampler.Mips.LINEAR;
        // A software driver's anisotropic filter costs several times the rest of the frame.
        float anisotropy = trilinear && !gpu.software ? Math.min(ANISOTROPY, gpu.maxAnisotropy) : 1;
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter(description.magnify()))
                    .minFilter(filter(description.minify()))
                    .mipmapMode(
                            description.mips() == Sampler.Mips.LINEAR
                                    ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                    : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    .addressModeU(addressMode(description.wrapU()))
                    .addressModeV(addressMode(description.wrapV()))
                    .anisotropyEnable(anisotropy > 1)
                    .maxAnisotropy(anisotropy)
                    // A quarter stays on level 0, yet lets the minifying filter apply.
                    .maxLod(description.mips() == Sampler.Mips.NONE ? 0.25f : VK_LOD_CLAMP_NONE);
            LongBuffer out = stack.mallocLong(1);
            Vk.check(vkCreateSampler(gpu.device, info, null, out), "create a sampler");
            return out.get(0);
        }
    }

    private static int filter(Sampler.Filter filter) {
        return filter == Sampler.Filter.LINEAR ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
    }

    private static int addressMode(Sampler.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
            case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        };
    }

    @Override
    public void close() {
        vkDestroySampler(gpu.device, comparing, null);
        samplers.values().forEach((long sampler) -> vkDestroySampler(gpu.device, sampler, null));
    }
}
