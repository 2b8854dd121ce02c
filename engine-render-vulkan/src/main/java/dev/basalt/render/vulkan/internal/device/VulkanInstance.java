package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceLayerProperties;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.basalt.app.BasaltException;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkLayerProperties;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** The connection to the Vulkan loader, with the validation layer if asked for. */
public final class VulkanInstance implements Owned {
    private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";

    public final VkInstance handle;
    final ValidationLog log;
    /** Whether objects and passes can be named for graphics debuggers. */
    final boolean debugUtils;

    private final @Nullable VkDebugUtilsMessengerCallbackEXT callback;
    private final long messenger;

    /** Connects, with the extensions that the window system needs, if any. */
    public VulkanInstance(String gameName, List<String> surfaceExtensions, boolean validate, ValidationLog log) {
        this.log = log;
        requireLoader();
        if (validate && !layers().contains(VALIDATION_LAYER)) {
            throw new BasaltException("--validate needs Vulkan's validation layer. On Debian and Ubuntu run"
                    + " 'sudo apt-get install vulkan-validationlayers'; elsewhere install the Vulkan SDK.");
        }
        Set<String> offered = extensions();
        List<String> wanted = new ArrayList<>(surfaceExtensions);
        debugUtils = validate || offered.contains(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        if (debugUtils) wanted.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        if (validate) wanted.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
        boolean portability = offered.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
        if (portability) wanted.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);

        callback = validate ? VkDebugUtilsMessengerCallbackEXT.create(log::receive) : null;
        try (MemoryStack stack = stackPush()) {
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(portability ? VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR : 0)
                    .pApplicationInfo(VkApplicationInfo.calloc(stack)
                            .sType$Default()
                            .pApplicationName(stack.UTF8(gameName))
                            .pEngineName(stack.UTF8("Basalt"))
                            .apiVersion(VK_API_VERSION_1_3))
                    .ppEnabledExtensionNames(names(stack, wanted));
            if (callback != null) {
                info.ppEnabledLayerNames(names(stack, List.of(VALIDATION_LAYER)))
                        .pNext(messengerInfo(stack, callback))
                        .pNext(VkValidationFeaturesEXT.calloc(stack)
                                .sType$Default()
                                .pEnabledValidationFeatures(
                                        stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
            }
            PointerBuffer created = stack.mallocPointer(1);
            int result = vkCreateInstance(info, null, created);
            if (result < 0 && callback != null) callback.free();
            Vk.check(result, "start Vulkan");
            handle = new VkInstance(created.get(0), info);

            LongBuffer out = stack.callocLong(1);
            if (callback != null) {
                Vk.check(
                        vkCreateDebugUtilsMessengerEXT(handle, messengerInfo(stack, callback), null, out),
                        "listen to the validation layer");
            }
            messenger = out.get(0);
        }
    }

    /** Loads the Vulkan library, or explains that there is none. */
    public static void requireLoader() {
        try {
            VK.getFunctionProvider();
        } catch (LinkageError | IllegalStateException e) {
            throw new BasaltException("Vulkan is not installed. " + Vk.driverRemedy(), e);
        }
    }

    static PointerBuffer names(MemoryStack stack, List<String> names) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        names.forEach(name -> pointers.put(stack.UTF8(name)));
        return pointers.flip();
    }

    private static VkDebugUtilsMessengerCreateInfoEXT messengerInfo(
            MemoryStack stack, VkDebugUtilsMessengerCallbackEXT callback) {
        return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(callback);
    }

    private static Set<String> layers() {
        int[] count = new int[1];
        Vk.check(vkEnumerateInstanceLayerProperties(count, null), "list Vulkan's layers");
        try (VkLayerProperties.Buffer layers = VkLayerProperties.calloc(count[0])) {
            Vk.check(vkEnumerateInstanceLayerProperties(count, layers), "list Vulkan's layers");
            return layers.stream().map(VkLayerProperties::layerNameString).collect(Collectors.toSet());
        }
    }

    private static Set<String> extensions() {
        return extensionNames((count, list) -> vkEnumerateInstanceExtensionProperties((String) null, count, list));
    }

    /** One of Vulkan's calls that first gives a count and then fills a list. */
    interface ExtensionQuery {
        int enumerate(int[] count, VkExtensionProperties.@Nullable Buffer list);
    }

    /** The list is on the heap, because a driver's can overflow LWJGL's stack. */
    static Set<String> extensionNames(ExtensionQuery query) {
        int[] count = new int[1];
        Vk.check(query.enumerate(count, null), "list Vulkan's extensions");
        try (VkExtensionProperties.Buffer list = VkExtensionProperties.calloc(count[0])) {
            Vk.check(query.enumerate(count, list), "list Vulkan's extensions");
            return list.stream().map(VkExtensionProperties::extensionNameString).collect(Collectors.toSet());
        }
    }

    @Override
    public void close() {
        if (messenger != VK_NULL_HANDLE) vkDestroyDebugUtilsMessengerEXT(handle, messenger, null);
        vkDestroyInstance(handle, null);
        if (callback != null) callback.free();
    }
}
