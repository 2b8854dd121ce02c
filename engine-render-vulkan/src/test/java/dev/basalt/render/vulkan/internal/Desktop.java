package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A private X display with a window manager, a keyboard and a mouse, and a screen that can be read. */
final class Desktop implements AutoCloseable {
    static final int WIDTH = 800;
    static final int HEIGHT = 600;

    private final Path folder;
    private final Child server;
    private final Map<String, String> environment;
    private Child manager;

    Desktop(Path folder) throws Exception {
        this.folder = folder;
        server = new Child(
                Map.of(),
                List.of(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-nocursor",
                        "-nolisten",
                        "tcp",
                        "-fbdir",
                        folder.toString(),
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24"));
        try {
            environment = Map.of("DISPLAY", ":" + server.await("\\d+"), "WAYLAND_DISPLAY", "", "SESSION_MANAGER", "");
            // Only for the window manager: the driver keeps its compiled shaders in the usual cache folder.
            Map<String, String> homeless = new HashMap<>(environment);
            homeless.put("XDG_CONFIG_HOME", folder.toString());
            homeless.put("XDG_CACHE_HOME", folder.toString());
            manager = new Child(homeless, List.of("openbox", "--startup", "echo managing"));
            manager.await("managing");
        } catch (Exception | AssertionError e) {
            close();
            throw e;
        }
    }

    Map<String, String> environment() {
        return environment;
    }

    /** Runs xdotool with the words of {@code arguments}, and returns what it printed. */
    String xdotool(String arguments) throws Exception {
        return run(("xdotool " + arguments).split(" "));
    }

    /** Sets the scale that new windows see, as a desktop's display settings do. */
    void scale(float factor) throws Exception {
        run(
                "xprop",
                "-root",
                "-f",
                "RESOURCE_MANAGER",
                "8s",
                "-set",
                "RESOURCE_MANAGER",
                "Xft.dpi: " + Math.round(96 * factor));
    }

    /** A pixel of the screen, from the XWD file that Xvfb keeps it in. */
    int pixel(int x, int y) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
        int headerBytes = file.getInt(0);
        int bytesPerLine = file.getInt(48);
        int paletteBytes = 12 * file.getInt(76);
        return file.order(ByteOrder.LITTLE_ENDIAN).getInt(headerBytes + paletteBytes + y * bytesPerLine + 4 * x)
                & 0xffffff;
    }

    private String run(String... command) throws Exception {
        try (Child child = new Child(environment, List.of(command))) {
            assertThat(child.exitCode())
                    .as("%s: %s", List.of(command), child.transcript())
                    .isZero();
            return child.transcript().strip();
        }
    }

    @Override
    public void close() {
        if (manager != null) manager.close();
        server.close();
    }
}
