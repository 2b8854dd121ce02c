package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.render.vulkan.internal.device.Vk;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a player reads when something is not installed. */
class MissingDriverTest {
    @TempDir
    Path empty;

    private static void assertRefused(Map<String, String> environment, List<String> jvmFlags, String... message)
            throws Exception {
        try (Child game = Child.game(environment, jvmFlags, "--offscreen", "--ticks", "1", "--validate")) {
            assertThat(game.exitCode()).as(game.transcript()).isOne();
            assertThat(game.transcript()).contains(message).doesNotContain("\tat ");
        }
    }

    @Test
    void noLoader() throws Exception {
        assertRefused(
                Map.of(),
                List.of("-Dorg.lwjgl.vulkan.libname=" + empty.resolve("absent")),
                "Vulkan is not installed",
                Vk.driverRemedy());
    }

    @Test
    void noDriver() throws Exception {
        Needs.vulkan();
        String absent = empty.resolve("absent.json").toString();
        assertRefused(
                Map.of("VK_ICD_FILENAMES", absent, "VK_DRIVER_FILES", absent),
                List.of(),
                "no working Vulkan driver",
                Vk.driverRemedy());
    }

    @Test
    void noValidationLayer() throws Exception {
        Needs.vulkan();
        assertRefused(Map.of("VK_LAYER_PATH", empty.toString()), List.of(), "vulkan-validationlayers");
    }
}
