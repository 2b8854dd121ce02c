package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;

import java.util.concurrent.atomic.AtomicInteger;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs and counts what the validation layer finds. The count outlives the device, since leaks show only at its end. */
public final class ValidationLog {
    private static final Logger LOG = LoggerFactory.getLogger(ValidationLog.class);
    /** One fault repeats every frame, and would bury the first message. */
    private static final int MAX_LOGGED = 20;

    private final AtomicInteger count = new AtomicInteger();

    public int count() {
        return count.get();
    }

    void report(String message) {
        int number = count.incrementAndGet();
        if (number <= MAX_LOGGED) LOG.warn("Vulkan validation: {}", message);
        if (number == MAX_LOGGED) LOG.warn("Further validation messages are only counted");
    }

    /** The layer's callback. The loader's general remarks, such as on another vendor's driver, are not our faults. */
    int receive(int severity, int types, long data, long unused) {
        String message =
                String.valueOf(VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString());
        if (types == VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT) LOG.debug("Vulkan loader: {}", message);
        else report(message);
        return VK_FALSE;
    }
}
