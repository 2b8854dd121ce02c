package dev.basalt.cli;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRPortabilityEnumeration;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkLayerProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;

/** What the Vulkan loader offers on this machine, including devices that the renderer would refuse. */
record VulkanSurvey(List<Device> devices, boolean validationLayer) {
    private static final int MAX_DEVICES = 32;

    record Device(String name, int apiVersion, boolean software) {
        boolean usable() {
            return apiVersion >= VK13.VK_API_VERSION_1_3;
        }

        @Override
        public String toString() {
            return name + ", Vulkan " + VK10.VK_API_VERSION_MAJOR(apiVersion) + "."
                    + VK10.VK_API_VERSION_MINOR(apiVersion);
        }
    }

    static VulkanSurvey take() {
        try {
            List<Device> devices = listDevices(false);
            return new VulkanSurvey(devices.isEmpty() ? listDevices(true) : devices, hasValidationLayer());
        } catch (LinkageError | IllegalStateException noLoader) {
            return new VulkanSurvey(List.of(), false);
        }
    }

    /** MoltenVK shows itself only to those who ask for portability, and older loaders refuse that request. */
    private static List<Device> listDevices(boolean portability) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkApplicationInfo application = VkApplicationInfo.calloc(stack).sType$Default();
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack).sType$Default();
            info.pApplicationInfo(application.apiVersion(VK13.VK_API_VERSION_1_3));
            if (portability) {
                String extension = KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
                info.flags(KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR)
                        .ppEnabledExtensionNames(stack.pointers(stack.UTF8(extension)));
            }
            PointerBuffer handles = stack.callocPointer(MAX_DEVICES);
            if (VK10.vkCreateInstance(info, null, handles) < 0) return List.of();
            VkInstance instance = new VkInstance(handles.get(0), info);
            List<Device> devices = new ArrayList<>();
            int[] count = {MAX_DEVICES};
            if (VK10.vkEnumeratePhysicalDevices(instance, count, handles) < 0) count[0] = 0;
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
            for (int i = 0; i < count[0]; i++) {
                VK10.vkGetPhysicalDeviceProperties(new VkPhysicalDevice(handles.get(i), instance), properties);
                boolean software = properties.deviceType() == VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
                devices.add(new Device(properties.deviceNameString(), properties.apiVersion(), software));
            }
            VK10.vkDestroyInstance(instance, null);
            return devices;
        }
    }

    private static boolean hasValidationLayer() {
        int[] count = {0};
        if (VK10.vkEnumerateInstanceLayerProperties(count, null) < 0 || count[0] == 0) return false;
        try (VkLayerProperties.Buffer layers = VkLayerProperties.calloc(count[0])) {
            VK10.vkEnumerateInstanceLayerProperties(count, layers);
            return layers.stream().anyMatch(layer -> layer.layerNameString().equals("VK_LAYER_KHRONOS_validation"));
        }
    }
}
