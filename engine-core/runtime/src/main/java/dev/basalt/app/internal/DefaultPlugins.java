package dev.basalt.app.internal;

import dev.basalt.app.Plugin;
import dev.basalt.app.internal.shared.Renderer;
import dev.basalt.asset.internal.AssetPlugin;
import dev.basalt.audio.internal.AudioPlugin;
import dev.basalt.camera.internal.CameraPlugin;
import dev.basalt.console.internal.ConsolePlugin;
import dev.basalt.ecs.internal.shared.Hidden;
import dev.basalt.effects.internal.EffectsPlugin;
import dev.basalt.graphics.internal.GraphicsPlugin;
import dev.basalt.math.internal.RngPlugin;
import dev.basalt.model.internal.ModelPlugin;
import dev.basalt.replay.internal.ReplayPlugin;
import dev.basalt.save.internal.Archive;
import dev.basalt.save.internal.SavePlugin;
import dev.basalt.scene.internal.ScenePlugin;
import dev.basalt.settings.internal.SettingsPlugin;
import dev.basalt.transform.internal.TransformPlugin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The engine's own features, which every app has. */
public final class DefaultPlugins {
    private DefaultPlugins() {}

    /** Returns them in the order in which they start, which is also the order of their systems within a stage. */
    public static List<Plugin> create(Archive archive, AssetPlugin assets, @Nullable Renderer renderer) {
        List<Plugin> plugins = new ArrayList<>();
        plugins.add(new SettingsPlugin());
        plugins.add(new SavePlugin(archive, side -> renderer == null ? Optional.empty() : renderer.thumbnail(side)));
        plugins.add(new ReplayPlugin(archive));
        plugins.add(new TransformPlugin());
        plugins.add(assets);
        plugins.add(new ModelPlugin());
        plugins.add(new RngPlugin());
        plugins.add(Hidden.create("dev.basalt.input.InputPlugin", Plugin.class));
        plugins.add(new ScenePlugin());
        plugins.add(Hidden.create("dev.basalt.timing.TimingPlugin", Plugin.class));
        plugins.add(new CameraPlugin());
        plugins.add(new GraphicsPlugin());
        plugins.add(new EffectsPlugin());
        plugins.add(new AudioPlugin());
        plugins.add(new ConsolePlugin());
        plugins.addAll(announced(List.of()));
        return plugins;
    }

    /** Returns those of optional modules, such as physics, that have not started, whatever the class path's order. */
    public static List<Plugin> announced(List<Plugin> started) {
        return ServiceLoader.load(Plugin.class).stream()
                .filter(provider -> started.stream().noneMatch(provider.type()::isInstance))
                .sorted(Comparator.comparing(provider -> provider.type().getName()))
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
