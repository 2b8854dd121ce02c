package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;

import dev.basalt.app.BasaltException;
import org.lwjgl.system.Platform;

/** Turns Vulkan's result codes into errors that say what to do. */
public final class Vk {
    private Vk() {}

    /** Throws unless the result is a success. {@code action} completes "Could not ...". */
    public static void check(int result, String action) {
        if (result < 0) throw new BasaltException("Could not " + action + ": " + explain(result));
    }

    /** What a player should do where there is no usable driver. */
    public static String driverRemedy() {
        return switch (Platform.get()) {
                    case WINDOWS ->
                        "Install the current driver from your graphics card's maker (AMD, Intel or NVIDIA).";
                    case MACOSX ->
                        "Put org.lwjgl:lwjgl-vulkan's macOS natives (MoltenVK) on the class path, and update macOS.";
                    default ->
                        "Install your graphics card's Vulkan driver, or the software one: on Debian and Ubuntu,"
                                + " 'sudo apt-get install libvulkan1 mesa-vulkan-drivers'.";
                }
                + " To run without drawing, pass --headless.";
    }

    private static String explain(int result) {
        return switch (result) {
            case VK_ERROR_DEVICE_LOST ->
                "the graphics device was lost. Its driver crashed or was reset, or it was"
                        + " unplugged. Start the game again, and update the driver if this repeats.";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY ->
                "the graphics device is out of memory. Close other programs, use a"
                        + " smaller window, or lower the budget with AssetManager.vramBudget.";
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "the computer is out of memory. Close other programs.";
            case VK_ERROR_SURFACE_LOST_KHR -> "the window's display has gone.";
            case VK_ERROR_INCOMPATIBLE_DRIVER, VK_ERROR_INITIALIZATION_FAILED ->
                "no working Vulkan driver was found. " + driverRemedy();
            default -> "Vulkan returned error " + result + ". Run with --validate to learn more.";
        };
    }
}
