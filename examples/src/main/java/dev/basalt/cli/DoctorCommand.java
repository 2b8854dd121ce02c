package dev.basalt.cli;

import dev.basalt.audio.internal.shared.AudioBackend;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.Platform;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description = {
            "Reports the JDK, driver, display and sound, with remedies.",
            "It changes nothing, and exits with 1 if games cannot be drawn."
        })
final class DoctorCommand extends Subcommand implements Callable<Integer> {
    @Override
    public Integer call() {
        VulkanSurvey vulkan = VulkanSurvey.take();
        List<Finding> findings = List.of(jdk(), driver(vulkan), validation(vulkan), display(), sound());
        findings.forEach(finding -> finding.print(out()));
        return findings.stream().anyMatch(finding -> finding.verdict() == Finding.Verdict.MISSING) ? 1 : 0;
    }

    private static Finding jdk() {
        return Finding.ok(
                "JDK",
                Runtime.version() + " (" + System.getProperty("java.vendor") + ") in " + System.getProperty("java.home")
                        + ", " + Runtime.getRuntime().availableProcessors() + " processors");
    }

    static Finding driver(VulkanSurvey vulkan) {
        String remedy = Platform.get() == Platform.LINUX
                ? "Install your graphics card's driver. On Debian: sudo apt-get install libvulkan1 mesa-vulkan-drivers"
                : "Update your graphics driver and operating system.";
        if (vulkan.devices().isEmpty()) {
            return Finding.missing("Driver", "no Vulkan device; only --headless works", remedy);
        }
        String all = vulkan.devices().stream().map(Object::toString).collect(Collectors.joining("; "));
        List<VulkanSurvey.Device> usable =
                vulkan.devices().stream().filter(VulkanSurvey.Device::usable).toList();
        if (usable.isEmpty()) return Finding.missing("Driver", all + "; Basalt needs Vulkan 1.3", remedy);
        if (usable.stream().allMatch(VulkanSurvey.Device::software)) {
            return Finding.limited(
                    "Driver",
                    all,
                    "This draws in software, slowly. If there is a graphics card, install its Vulkan driver.");
        }
        return Finding.ok("Driver", all);
    }

    private static Finding validation(VulkanSurvey vulkan) {
        if (vulkan.validationLayer()) return Finding.ok("Validation", "the layer for --validate is installed");
        return Finding.limited(
                "Validation",
                "no layer, so --validate works only with --headless",
                "Install the Vulkan SDK. On Debian: sudo apt-get install vulkan-validationlayers");
    }

    private static Finding display() {
        String remedy =
                "Run from a desktop session, or set DISPLAY or WAYLAND_DISPLAY. Until then games draw offscreen.";
        try {
            if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
                // Otherwise GLFW tries Wayland first, whose library complains on standard error.
                GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            }
            if (!GLFW.glfwInit()) return Finding.limited("Display", "none", remedy);
        } catch (LinkageError | IllegalStateException e) {
            return Finding.limited("Display", "the window library did not load: " + e.getMessage(), remedy);
        }
        try {
            if (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_NULL) return Finding.limited("Display", "none", remedy);
            long monitor = GLFW.glfwGetPrimaryMonitor();
            GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
            return Finding.ok("Display", mode == null ? "no monitor" : mode.width() + "x" + mode.height());
        } finally {
            GLFW.glfwTerminate();
        }
    }

    private static Finding sound() {
        return ServiceLoader.load(AudioBackend.class)
                .findFirst()
                .flatMap(AudioBackend::probe)
                .map(device -> Finding.ok("Sound", device))
                .orElseGet(
                        () -> Finding.limited(
                                "Sound",
                                "OpenAL finds no output device",
                                "Connect one, or start PipeWire or PulseAudio. Until then games are silent; --audio-out still works."));
    }
}
