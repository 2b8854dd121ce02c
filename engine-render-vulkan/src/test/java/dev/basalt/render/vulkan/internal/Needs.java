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
        if (Driver.PROBLEM != null) missing(Driver.PROBLEM);
    }

    private static final class Driver {
        static final String PROBLEM = load();

        /** The instance is never closed, or each test would load the driver and the layer anew, which takes longest. */
        private static String load() {
            try {
                new Gpu(new VulkanInstance("test", List.of(), true, new ValidationLog()), 0).close();
                return null;
            } catch (BasaltException e) {
                return e.getMessage();
            }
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
