package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MAJOR;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MINOR;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.VK_TRUE;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.basalt.app.BasaltException;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** Picks the physical device to draw with. */
final class DeviceChoice {
    /** The environment variable that picks a device by part of its name. */
    static final String OVERRIDE = "BASALT_GPU";

    /**
     * What a device offers.
     *
     * @param type a {@code VkPhysicalDeviceType}
     * @param queueFamily one that draws, computes and, if there is a window, presents; or -1
     */
    record Candidate(int index, String name, int type, int apiVersion, int queueFamily) {
        @Nullable
        String shortcoming() {
            if (apiVersion < VK_API_VERSION_1_3) {
                return "has only Vulkan " + VK_API_VERSION_MAJOR(apiVersion) + "." + VK_API_VERSION_MINOR(apiVersion);
            }
            return queueFamily < 0 ? "cannot draw to this display" : null;
        }

        int rank() {
            return switch (type) {
                case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> 0;
                case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> 1;
                case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> 2;
                default -> 3;
            };
        }
    }

    private DeviceChoice() {}

    /** The fastest kind of device that will do, among those whose name contains {@code wanted}. */
    static Candidate choose(List<Candidate> candidates, @Nullable String wanted) {
        if (candidates.isEmpty()) throw new BasaltException("No Vulkan device was found. " + Vk.driverRemedy());
        String part = wanted == null ? "" : wanted.toLowerCase(Locale.ROOT);
        List<Candidate> named = candidates.stream()
                .filter(candidate -> candidate.name.toLowerCase(Locale.ROOT).contains(part))
                .toList();
        if (named.isEmpty()) {
            throw new BasaltException(OVERRIDE + " is '" + wanted + "', but the devices are: "
                    + candidates.stream().map(Candidate::name).collect(Collectors.joining("; ")));
        }
        return named.stream()
                .filter(candidate -> candidate.shortcoming() == null)
                .min(Comparator.comparingInt(Candidate::rank))
                .orElseThrow(() -> new BasaltException("Basalt needs a Vulkan 1.3 device, but "
                        + named.stream()
                                .map(c -> c.name + " " + c.shortcoming())
                                .collect(Collectors.joining("; "))
                        + ". " + Vk.driverRemedy()));
    }

    static List<VkPhysicalDevice> devices(VkInstance instance) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            Vk.check(vkEnumeratePhysicalDevices(instance, count, null), "list graphics devices");
            PointerBuffer handles = stack.mallocPointer(count.get(0));
            Vk.check(vkEnumeratePhysicalDevices(instance, count, handles), "list graphics devices");
            return IntStream.range(0, count.get(0))
                    .mapToObj(i -> new VkPhysicalDevice(handles.get(i), instance))
                    .toList();
        }
    }

    static Candidate describe(int index, VkPhysicalDevice device, long surface) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
            vkGetPhysicalDeviceProperties(device, properties);
            return new Candidate(
                    index,
                    properties.deviceNameString(),
                    properties.deviceType(),
                    properties.apiVersion(),
                    queueFamily(stack, device, surface));
        }
    }

    private static int queueFamily(MemoryStack stack, VkPhysicalDevice device, long surface) {
        IntBuffer count = stack.mallocInt(1);
        vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
        VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.malloc(count.get(0), stack);
        vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);
        int needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        IntBuffer presents = stack.ints(VK_TRUE);
        for (int family = 0; family < families.limit(); family++) {
            if (surface != VK_NULL_HANDLE
                    && vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, presents) < 0) {
                continue;
            }
            if ((families.get(family).queueFlags() & needed) == needed && presents.get(0) == VK_TRUE) return family;
        }
        return -1;
    }
}
