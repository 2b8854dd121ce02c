package dev.basalt.examples.city;

import dev.basalt.app.FrameTime;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.RenderStats;
import dev.basalt.graphics.ViewMode;
import dev.basalt.graphics.ViewStyle;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import dev.basalt.window.Window;
import java.util.Locale;

/** Switches the renderer's features by key, and shows in the window's title what they save. */
final class Dashboard {
    private static final int FRAMES_PER_UPDATE = 8;

    @Run
    void update(
            @Read Devices devices, GraphicsSettings settings, @Read RenderStats stats, Window window, FrameTime time) {
        if (devices.pressed(Key.O)) toggle(settings, Feature.OCCLUSION_CULLING);
        if (devices.pressed(Key.L)) toggle(settings, Feature.LEVELS_OF_DETAIL);
        if (devices.pressed(Key.V)) {
            ViewMode[] modes = ViewMode.values();
            settings.style(ViewStyle.of(modes[(settings.style().mode().ordinal() + 1) % modes.length]));
        }
        if (stats.meshes() == 0 || time.frame() % FRAMES_PER_UPDATE != 0) return;
        window.title(String.format(
                Locale.ROOT,
                "City: %,d of %,d meshes, %,d triangles. [O]cclusion %s, [L]evels of detail %s, [V]iew",
                stats.drawn(),
                stats.meshes(),
                stats.triangles(),
                isOn(settings, Feature.OCCLUSION_CULLING) ? "on" : "off",
                isOn(settings, Feature.LEVELS_OF_DETAIL) ? "on" : "off"));
    }

    private static boolean isOn(GraphicsSettings settings, Feature feature) {
        return settings.isOn(feature, settings.quality());
    }

    private static void toggle(GraphicsSettings settings, Feature feature) {
        settings.set(feature, !isOn(settings, feature));
    }
}
