package dev.basalt.render.vulkan.internal.scene;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Quality;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.ViewShape;

/** Settles what the settings leave to the engine. */
final class ShapeChoice {
    private static final Feature[] BLURRING = {
        Feature.BLOOM, Feature.AMBIENT_OCCLUSION, Feature.SCREEN_SPACE_REFLECTIONS
    };

    private final boolean software;
    private final Scene scene;
    private final ScaleGovernor governor = new ScaleGovernor();

    ShapeChoice(boolean software, Scene scene) {
        this.software = software;
        this.scene = scene;
    }

    ViewShape shape(ActiveCamera camera, boolean still) {
        GraphicsSettings settings = scene.settings();
        Quality quality = settings.quality();
        boolean hurried = hurried(still);
        if (quality == Quality.AUTO) quality = hurried ? Quality.LOW : Quality.HIGH;
        float scale = hurried ? Math.min(settings.renderScale(), governor.scale()) : settings.renderScale();
        ViewShape shape = ViewShape.of(settings, quality, camera.width(), camera.height(), scale);
        return scene.canvas().isOn() ? crisp(shape, settings) : shape;
    }

    /** The factor on the settings' detail tolerance. */
    float coarseness(boolean still) {
        return hurried(still) ? governor.coarseness() : 1;
    }

    private boolean hurried(boolean still) {
        return scene.settings().quality() == Quality.AUTO && software && !still;
    }

    /** Notes that the frames will be shown in a window. */
    void startWindow(ActiveCamera camera) {
        governor.start((long) camera.width() * camera.height());
    }

    /** Notes the time of a frame in a window, and how much of that it waited for the device. */
    void noteFrame(long frameNanos, long waitedNanos) {
        if (hurried(false)) governor.note(frameNanos, waitedNanos);
    }

    /** Leaves out all that would blend a canvas's pixels, but for the effects that the settings name. */
    private static ViewShape crisp(ViewShape shape, GraphicsSettings settings) {
        long features = shape.features();
        for (Feature feature : BLURRING) {
            if (!settings.isOn(feature, Quality.MINIMAL)) features &= ~ViewShape.bit(feature);
        }
        return new ViewShape(
                shape.width(),
                shape.height(),
                shape.width(),
                shape.height(),
                1,
                false,
                shape.quality(),
                features,
                false);
    }
}
