package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.GLFW_NO_ERROR;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFWVulkan.glfwGetRequiredInstanceExtensions;
import static org.lwjgl.glfw.GLFWVulkan.glfwInitVulkanLoader;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.basalt.app.BasaltException;
import dev.basalt.render.vulkan.internal.device.Vk;
import dev.basalt.render.vulkan.internal.device.VulkanInstance;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.VK;

/**
 * Starts GLFW. It belongs to the process and is never stopped, since that would destroy another app's window; starting
 * it again does nothing.
 */
public final class Glfw {
    private Glfw() {}

    /** Starts GLFW and returns nothing, or returns why no window can be opened. */
    public static Optional<String> start() {
        if (Platform.get() == Platform.LINUX && unset("DISPLAY") && unset("WAYLAND_DISPLAY")) {
            return Optional.of("neither DISPLAY nor WAYLAND_DISPLAY is set");
        }
        try {
            if (Platform.get() == Platform.MACOSX) {
                // GLFW cannot find the MoltenVK inside LWJGL's jar.
                VulkanInstance.requireLoader();
                glfwInitVulkanLoader(VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr"));
            }
            if (Platform.get() == Platform.LINUX && unset("WAYLAND_DISPLAY")) {
                // Otherwise GLFW tries Wayland first, whose library prints an error.
                glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
            }
            return glfwInit() ? Optional.empty() : Optional.of(lastError());
        } catch (LinkageError | IllegalStateException e) {
            // On macOS this is LWJGL's advice to pass -XstartOnFirstThread.
            return Optional.of(String.valueOf(
                    e.getCause() == null ? e.getMessage() : e.getCause().getMessage()));
        }
    }

    /** The instance extensions that surfaces need. */
    public static List<String> surfaceExtensions() {
        VulkanInstance.requireLoader();
        PointerBuffer names = glfwGetRequiredInstanceExtensions();
        if (names == null) throw new BasaltException("No Vulkan driver can draw to this display. " + Vk.driverRemedy());
        return IntStream.range(0, names.limit()).mapToObj(names::getStringUTF8).toList();
    }

    static String lastError() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            return glfwGetError(description) == GLFW_NO_ERROR ? "GLFW gave no reason" : description.getStringUTF8(0);
        }
    }

    private static boolean unset(String variable) {
        return System.getenv().getOrDefault(variable, "").isEmpty();
    }
}
