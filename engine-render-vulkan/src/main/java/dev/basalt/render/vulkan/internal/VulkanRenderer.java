package dev.basalt.render.vulkan.internal;

import dev.basalt.app.App;
import dev.basalt.app.internal.shared.Renderer;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Stage;
import dev.basalt.render.vulkan.internal.device.ValidationLog;
import dev.basalt.render.vulkan.internal.window.Glfw;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The render back end that the engine finds on the class path. */
public final class VulkanRenderer implements Renderer {
    private final ValidationLog validation = new ValidationLog();
    private @Nullable Backend backend;

    @Override
    public boolean canOpenWindow() {
        return Glfw.start().isEmpty();
    }

    @Override
    public void start(App app) {
        backend = new Backend(app, validation);
        // A function system runs alone, and so on the thread that owns the window.
        app.add(Stage.RENDER, "DrawFrame", world -> running().drawFrame());
        app.world().setResource(backend);
    }

    @Override
    public void pollEvents() {
        running().pollEvents();
    }

    @Override
    public void saveScreenshot(Path file) {
        running().saveScreenshot(file);
    }

    @Override
    public Optional<TextureData> thumbnail(int maxSide) {
        return running().thumbnail(maxSide);
    }

    @Override
    public int validationMessages() {
        return validation.count();
    }

    @Override
    public void stop(App app) {
        if (backend != null) backend.close();
        backend = null;
    }

    private Backend running() {
        return Objects.requireNonNull(backend, "The renderer is not running");
    }
}
