package dev.basalt.render.vulkan.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.ValidationLog;
import dev.basalt.render.vulkan.internal.device.VulkanInstance;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Skips a test that lacks a driver or a program, or fails it where everything should have been installed. */
public final class Needs {
    private Needs() {}

    /** A Vulkan 1.3 device and the validation layer. */
    public static void vulkan() {
        try (VulkanInstance instance = new VulkanInstance("test", List.of(), true, new ValidationLog())) {
            new Gpu(instance, 0).close();
        } catch (BasaltException e) {
            missing(e.getMessage());
        }
    }

    public static void programs(String... names) {
        for (String name : names) {
            boolean found = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                    .anyMatch(folder -> new File(folder, name).canExecute());
            if (!found) missing("This test needs the program " + name);
        }
    }

    private static void missing(String what) {
        if ("1".equals(System.getenv("BASALT_REQUIRE_ALL"))) throw new AssertionError(what);
        Assumptions.abort(what);
    }
}
