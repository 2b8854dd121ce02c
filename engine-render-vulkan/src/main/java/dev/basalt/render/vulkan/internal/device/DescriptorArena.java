package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateBufferView;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyBufferView;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkResetDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import dev.basalt.render.vulkan.internal.graph.Access;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferViewCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/**
 * Descriptor sets that last one frame. Since none outlives its frame, an asset can be reloaded or evicted, and a graph
 * rebuilt, with no search for the sets that mention it.
 */
public final class DescriptorArena implements Owned {
    private static final int SETS_PER_POOL = 256;
    /** The most descriptors of one type that a set may hold. */
    static final int MAX_PER_SET = 24;

    private static final int[] TYPES = {
        VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
        VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
        VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
        VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER,
        VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
    };

    private final Gpu gpu;
    private final LongArrayList pools = new LongArrayList();
    private final LongArrayList views = new LongArrayList();
    private int used;

    DescriptorArena(Gpu gpu) {
        this.gpu = gpu;
    }

    public long allocate(long setLayout) {
        int pool = used++ / SETS_PER_POOL;
        if (pool == pools.size()) pools.add(createPool());
        try (MemoryStack stack = stackPush()) {
            VkDescriptorSetAllocateInfo info = VkDescriptorSetAllocateInfo.calloc(stack)
                    .sType$Default()
                    .descriptorPool(pools.getLong(pool))
                    .pSetLayouts(stack.longs(setLayout));
            LongBuffer out = stack.mallocLong(1);
            Vk.check(vkAllocateDescriptorSets(gpu.device, info, out), "allocate a descriptor set");
            return out.get(0);
        }
    }

    /** Points a binding at a range of a buffer, as the given {@code VkDescriptorType}. */
    public void setBuffer(long set, int binding, int type, long buffer, long offset, long bytes) {
        try (MemoryStack stack = stackPush()) {
            VkDescriptorBufferInfo.Buffer range = VkDescriptorBufferInfo.calloc(1, stack)
                    .buffer(buffer)
                    .offset(offset)
                    .range(bytes);
            vkUpdateDescriptorSets(gpu.device, write(stack, set, binding, type).pBufferInfo(range), null);
        }
    }

    /** Points a binding at a range of a buffer, which shaders read as texels of a {@code VkFormat}. */
    public void setTexels(long set, int binding, int format, long buffer, long offset, long bytes) {
        try (MemoryStack stack = stackPush()) {
            VkBufferViewCreateInfo info = VkBufferViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .buffer(buffer)
                    .format(format)
                    .offset(offset)
                    .range(bytes);
            LongBuffer view = stack.mallocLong(1);
            Vk.check(vkCreateBufferView(gpu.device, info, null, view), "create a buffer view");
            views.add(view.get(0));
            VkWriteDescriptorSet.Buffer write = write(stack, set, binding, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER);
            vkUpdateDescriptorSets(gpu.device, write.pTexelBufferView(view), null);
        }
    }

    public void setTexture(long set, int binding, long view, long sampler) {
        setImage(set, binding, view, sampler, Access.FRAGMENT_SAMPLED);
    }

    public void setStorageImage(long set, int binding, long view) {
        setImage(set, binding, view, VK_NULL_HANDLE, Access.COMPUTE_STORAGE_WRITE);
    }

    /** Points a binding at an image that the pass uses as {@code access}: a storage image if there is no sampler. */
    public void setImage(long set, int binding, long view, long sampler, Access access) {
        int type = sampler == VK_NULL_HANDLE
                ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        try (MemoryStack stack = stackPush()) {
            VkDescriptorImageInfo.Buffer image = VkDescriptorImageInfo.calloc(1, stack)
                    .imageView(view)
                    .sampler(sampler)
                    .imageLayout(access.layout);
            vkUpdateDescriptorSets(gpu.device, write(stack, set, binding, type).pImageInfo(image), null);
        }
    }

    private static VkWriteDescriptorSet.Buffer write(MemoryStack stack, long set, int binding, int type) {
        return VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .dstSet(set)
                .dstBinding(binding)
                .descriptorType(type)
                .descriptorCount(1);
    }

    void reset() {
        for (int i = 0; i * SETS_PER_POOL < used && i < pools.size(); i++) {
            Vk.check(vkResetDescriptorPool(gpu.device, pools.getLong(i), 0), "reset a descriptor pool");
        }
        used = 0;
        destroyViews();
    }

    private void destroyViews() {
        for (int i = 0; i < views.size(); i++) vkDestroyBufferView(gpu.device, views.getLong(i), null);
        views.clear();
    }

    private long createPool() {
        try (MemoryStack stack = stackPush()) {
            VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(TYPES.length, stack);
            for (int i = 0; i < TYPES.length; i++) sizes.get(i).set(TYPES[i], SETS_PER_POOL * MAX_PER_SET);
            VkDescriptorPoolCreateInfo info = VkDescriptorPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .maxSets(SETS_PER_POOL)
                    .pPoolSizes(sizes);
            LongBuffer out = stack.mallocLong(1);
            Vk.check(vkCreateDescriptorPool(gpu.device, info, null, out), "create a descriptor pool");
            return out.get(0);
        }
    }

    @Override
    public void close() {
        destroyViews();
        pools.forEach((long pool) -> vkDestroyDescriptorPool(gpu.device, pool, null));
    }
}
