package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.vmaCalculateStatistics;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.util.vma.Vma.vmaGetHeapBudgets;
import static org.lwjgl.vulkan.EXTDebugUtils.vkSetDebugUtilsObjectNameEXT;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_MAX_MEMORY_HEAPS;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_HEAP_DEVICE_LOCAL_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_UUID_SIZE;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.basalt.app.BasaltException;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaBudget;
import org.lwjgl.util.vma.VmaStatistics;
import org.lwjgl.util.vma.VmaTotalStatistics;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkMemoryHeap;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The logical device, its one queue and its memory allocator. It serves any number of swapchains, or none. */
public final class Gpu implements Owned {
    /** Either makes the device seem to have only so many MiB of memory. */
    public static final String MEMORY_PROPERTY = "basalt.gpuMemory";

    private static final String MEMORY_VARIABLE = "BASALT_GPU_MEMORY";

    private static final Logger LOG = LoggerFactory.getLogger(Gpu.class);

    public final VulkanInstance instance;
    public final VkPhysicalDevice physical;
    public final VkDevice device;
    public final VkQueue queue;
    public final String name;
    /** Whether the CPU does the drawing, which changes what is cheap. */
    public final boolean software;

    public final int maxImageSize;
    /** 1 where anisotropic filtering is missing. */
    public final float maxAnisotropy;

    public final float maxPointSize;
    /** The most that one storage buffer binding may cover. */
    public final long maxStorageBytes;
    /** The same for a buffer of texels with four words each. */
    public final long maxTexelBytes;
    /** The size of the largest heap on the device. */
    public final long memoryBytes;

    /** The valid bits of a timestamp; 0 where the queue has none. */
    final long timestampMask;

    final float timestampNanos;
    final int queueFamily;
    final long allocator;
    /** For storage and texel buffers too. */
    final int uniformAlignment;
    /** Identifies the driver build that a pipeline cache belongs to. */
    final String pipelineCacheId;

    /** Opens the best device that can present to {@code surface}; pass 0 where there is no window. */
    public Gpu(VulkanInstance instance, long surface) {
        this.instance = instance;
        List<VkPhysicalDevice> devices = DeviceChoice.devices(instance.handle);
        DeviceChoice.Candidate chosen = DeviceChoice.choose(
                IntStream.range(0, devices.size())
                        .mapToObj(i -> DeviceChoice.describe(i, devices.get(i), surface))
                        .toList(),
                System.getenv(DeviceChoice.OVERRIDE));
        physical = devices.get(chosen.index());
        name = chosen.name();
        software = chosen.type() == VK_PHYSICAL_DEVICE_TYPE_CPU;
        if (software) DriverHeap.keepFreedMemory(System.getenv());
        queueFamily = chosen.queueFamily();
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
            vkGetPhysicalDeviceProperties(physical, properties);
            VkPhysicalDeviceFeatures offered = VkPhysicalDeviceFeatures.malloc(stack);
            vkGetPhysicalDeviceFeatures(physical, offered);
            VkPhysicalDeviceLimits limits = properties.limits();
            maxStorageBytes = Math.min(Integer.toUnsignedLong(limits.maxStorageBufferRange()), Integer.MAX_VALUE);
            maxTexelBytes = 16 * Integer.toUnsignedLong(limits.maxTexelBufferElements());
            maxImageSize = limits.maxImageDimension2D();
            maxAnisotropy = offered.samplerAnisotropy() ? limits.maxSamplerAnisotropy() : 1;
            maxPointSize = offered.largePoints() ? limits.pointSizeRange(1) : 1;
            uniformAlignment = (int) Math.max(
                    Math.max(limits.minUniformBufferOffsetAlignment(), limits.minTexelBufferOffsetAlignment()),
                    limits.minStorageBufferOffsetAlignment());
            timestampMask = timestampMask(stack, physical, queueFamily);
            timestampNanos = limits.timestampPeriod();
            byte[] uuid = new byte[VK_UUID_SIZE];
            properties.pipelineCacheUUID().get(uuid);
            pipelineCacheId = Integer.toHexString(properties.deviceID()) + "-"
                    + HexFormat.of().formatHex(uuid);
            long limit = memoryLimit(System.getProperty(MEMORY_PROPERTY, System.getenv(MEMORY_VARIABLE)));
            memoryBytes = Math.min(limit, largestHeap(stack, physical));
            LongBuffer heapLimits = stack.mallocLong(VK_MAX_MEMORY_HEAPS);
            for (int i = 0; i < VK_MAX_MEMORY_HEAPS; i++) heapLimits.put(i, limit);

            device = open(stack, physical, queueFamily, offered, surface != VK_NULL_HANDLE);
            PointerBuffer out = stack.mallocPointer(1);
            vkGetDeviceQueue(device, queueFamily, 0, out);
            queue = new VkQueue(out.get(0), device);
            int result = vmaCreateAllocator(
                    VmaAllocatorCreateInfo.calloc(stack)
                            .instance(instance.handle)
                            .physicalDevice(physical)
                            .device(device)
                            .vulkanApiVersion(VK_API_VERSION_1_3)
                            .preferredLargeHeapBlockSize(64L << 20)
                            .pHeapSizeLimit(limit == Long.MAX_VALUE ? null : heapLimits)
                            .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance.handle, device)),
                    out);
            if (result < 0) vkDestroyDevice(device, null);
            Vk.check(result, "create the memory allocator");
            allocator = out.get(0);
        }
    }

    private static VkDevice open(
            MemoryStack stack,
            VkPhysicalDevice physical,
            int family,
            VkPhysicalDeviceFeatures offered,
            boolean presents) {
        List<String> extensions = new ArrayList<>();
        if (presents) extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
        Set<String> available = VulkanInstance.extensionNames(
                (count, list) -> vkEnumerateDeviceExtensionProperties(physical, (String) null, count, list));
        if (available.contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
            extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
        }
        VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                .sType$Default()
                .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                        .sType$Default()
                        .dynamicRendering(true)
                        .synchronization2(true)
                        .shaderDemoteToHelperInvocation(true)
                        .shaderTerminateInvocation(true)
                        .maintenance4(true))
                .pEnabledFeatures(VkPhysicalDeviceFeatures.calloc(stack)
                        .samplerAnisotropy(offered.samplerAnisotropy())
                        .largePoints(offered.largePoints())
                        .drawIndirectFirstInstance(true)
                        .fillModeNonSolid(offered.fillModeNonSolid())
                        .imageCubeArray(offered.imageCubeArray())
                        .independentBlend(offered.independentBlend())
                        .shaderStorageImageExtendedFormats(offered.shaderStorageImageExtendedFormats())
                        .textureCompressionBC(offered.textureCompressionBC())
                        .textureCompressionETC2(offered.textureCompressionETC2())
                        .textureCompressionASTC_LDR(offered.textureCompressionASTC_LDR()))
                .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                        .sType$Default()
                        .queueFamilyIndex(family)
                        .pQueuePriorities(stack.floats(1)))
                .ppEnabledExtensionNames(VulkanInstance.names(stack, extensions));
        PointerBuffer out = stack.mallocPointer(1);
        Vk.check(vkCreateDevice(physical, info, null, out), "open the graphics device");
        return new VkDevice(out.get(0), physical, info, VK_API_VERSION_1_3);
    }

    private static long timestampMask(MemoryStack stack, VkPhysicalDevice physical, int family) {
        VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.calloc(family + 1, stack);
        vkGetPhysicalDeviceQueueFamilyProperties(physical, stack.ints(family + 1), families);
        int bits = families.get(family).timestampValidBits();
        return bits == 0 ? 0 : -1L >>> (Long.SIZE - bits);
    }

    private static long memoryLimit(@Nullable String mebibytes) {
        if (mebibytes == null || mebibytes.isBlank()) return Long.MAX_VALUE;
        if (!mebibytes.strip().matches("0*[1-9][0-9]{0,8}")) {
            throw new BasaltException(
                    MEMORY_VARIABLE + " must be a whole number of MiB, such as 512, but is '" + mebibytes + "'");
        }
        return Long.parseLong(mebibytes.strip()) << 20;
    }

    private static long largestHeap(MemoryStack stack, VkPhysicalDevice physical) {
        VkPhysicalDeviceMemoryProperties memory = VkPhysicalDeviceMemoryProperties.malloc(stack);
        vkGetPhysicalDeviceMemoryProperties(physical, memory);
        long largest = 0;
        for (int i = 0; i < memory.memoryHeapCount(); i++) {
            VkMemoryHeap heap = memory.memoryHeaps(i);
            if ((heap.flags() & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0) largest = Math.max(largest, heap.size());
        }
        return largest;
    }

    /** Whether images of a {@code VkFormat} have all of the given {@code VkFormatFeatureFlags}. */
    public boolean supports(int format, int features) {
        try (MemoryStack stack = stackPush()) {
            VkFormatProperties properties = VkFormatProperties.malloc(stack);
            vkGetPhysicalDeviceFormatProperties(physical, format, properties);
            return (properties.optimalTilingFeatures() & features) == features;
        }
    }

    /** Names an object in validation messages and graphics debuggers. */
    void label(int objectType, long handle, String label) {
        if (!instance.debugUtils) return;
        // An asset's name can be of any length, and the stack is small.
        String tail = label.substring(Math.max(0, label.length() - 200));
        try (MemoryStack stack = stackPush()) {
            vkSetDebugUtilsObjectNameEXT(
                    device,
                    VkDebugUtilsObjectNameInfoEXT.calloc(stack)
                            .sType$Default()
                            .objectType(objectType)
                            .objectHandle(handle)
                            .pObjectName(stack.UTF8(tail)));
        }
    }

    /** Waits until the device has nothing to do. A lost device has nothing to do, so this serves for shutdown too. */
    public void waitIdle() {
        int result = vkDeviceWaitIdle(device);
        if (result < 0) LOG.debug("Waiting for the device returned {}", result);
    }

    /** The bytes of all live memory allocations. */
    public long allocatedBytes() {
        try (MemoryStack stack = stackPush()) {
            VmaBudget.Buffer heaps = VmaBudget.calloc(VK_MAX_MEMORY_HEAPS, stack);
            vmaGetHeapBudgets(allocator, heaps);
            long bytes = 0;
            for (int i = 0; i < VK_MAX_MEMORY_HEAPS; i++) {
                bytes += VmaStatistics.nallocationBytes(heaps.address(i) + VmaBudget.STATISTICS);
            }
            return bytes;
        }
    }

    /** The number of live memory allocations. */
    public int allocationCount() {
        try (MemoryStack stack = stackPush()) {
            VmaTotalStatistics statistics = VmaTotalStatistics.malloc(stack);
            vmaCalculateStatistics(allocator, statistics);
            return statistics.total().statistics().allocationCount();
        }
    }

    @Override
    public void close() {
        // The validation layer sees leaked objects, but not leaks inside the allocator's blocks.
        int leaked = allocationCount();
        if (leaked == 0) vmaDestroyAllocator(allocator);
        else instance.log.report(leaked + " memory allocations were never freed");
        vkDestroyDevice(device, null);
    }
}
