package dev.basalt.render.vulkan.internal.scene;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Quality;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.ViewShape;

/** Settles what the settings leave to the engine. */
final class ShapeChoice {
    private final boolean software;
    private final Scene scene;

    ShapeChoice(boolean software, Scene scene) {
        this.software = software;
        this.scene = scene;
    }

    ViewShape shape(ActiveCamera camera, boolean still) {
        GraphicsSettings settings = scene.settings();
        Quality quality = settings.quality();
        if (quality == Quality.AUTO) quality = software && !still ? Quality.LOW : Quality.HIGH;
        return ViewShape.of(settings, quality, camera.width(), camera.height(), settings.renderScale());
    }
}
