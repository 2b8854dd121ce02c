package dev.basalt.app.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.asset.internal.AssetPlugin;
import dev.basalt.audio.internal.AudioPlugin;
import dev.basalt.camera.internal.CameraPlugin;
import dev.basalt.console.internal.ConsolePlugin;
import dev.basalt.effects.internal.EffectsPlugin;
import dev.basalt.graphics.internal.GraphicsPlugin;
import dev.basalt.input.InputPlugin;
import dev.basalt.math.internal.RngPlugin;
import dev.basalt.model.internal.ModelPlugin;
import dev.basalt.replay.internal.ReplayPlugin;
import dev.basalt.save.internal.Archive;
import dev.basalt.save.internal.SafeFile;
import dev.basalt.save.internal.SavePlugin;
import dev.basalt.save.internal.tree.SchemaCatalog;
import dev.basalt.scene.internal.ScenePlugin;
import dev.basalt.settings.internal.SettingsPlugin;
import dev.basalt.spi.Renderer;
import dev.basalt.timing.TimingPlugin;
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
    public static List<Plugin> create(App app, @Nullable Renderer renderer) {
        Archive archive = new Archive(app, new SchemaCatalog(), SafeFile.Disk.REAL);
        List<Plugin> plugins = new ArrayList<>();
        plugins.add(new SettingsPlugin());
        plugins.add(new SavePlugin(archive, side -> renderer == null ? Optional.empty() : renderer.thumbnail(side)));
        plugins.add(new ReplayPlugin(archive));
        plugins.add(new TransformPlugin());
        plugins.add(new AssetPlugin());
        plugins.add(new ModelPlugin());
        plugins.add(new RngPlugin());
        plugins.add(new InputPlugin());
        plugins.add(new ScenePlugin());
        plugins.add(new TimingPlugin());
        plugins.add(new CameraPlugin());
        plugins.add(new GraphicsPlugin());
        plugins.add(new EffectsPlugin());
        plugins.add(new AudioPlugin());
        plugins.add(new ConsolePlugin());
        // Optional modules, such as physics, announce themselves. Their order must not depend on the class path's.
        ServiceLoader.load(Plugin.class).stream()
                .sorted(Comparator.comparing(provider -> provider.type().getName()))
                .forEach(provider -> plugins.add(provider.get()));
        return plugins;
    }
}
