package dev.basalt.audio.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.app.internal.OutputFiles;
import dev.basalt.asset.internal.AssetPlugin;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.internal.shared.AudioBackend;
import dev.basalt.camera.internal.CameraPlugin;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.settings.Settings;
import dev.basalt.settings.internal.SettingsPlugin;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Runs the clocks of sounds in every game, and starts the back end in one that is heard. */
public final class AudioPlugin implements Plugin {
    private @Nullable AudioCalls calls;

    @Override
    public List<Class<? extends Plugin>> dependencies() {
        return List.of(SettingsPlugin.class, AssetPlugin.class, CameraPlugin.class);
    }

    @Override
    public void start(App app) {
        World world = app.world();
        world.setResource(new AudioSettings());
        world.resource(Settings.class)
                .bind(AudioSettings.class, () -> world.resource(AudioSettings.class), world::setResource);
        app.add(Stage.TRANSFORMS, new SoundClocks.Ticks());
        app.add(Stage.AUDIO, new SoundClocks.Frames());
        AudioBackend backend = findBackend(app.options());
        app.options().audioOut().ifPresent(OutputFiles::prepare);
        calls = new AudioCalls(world, backend);
        world.setResource(calls);
        if (backend != null) app.add(backend);
        world.setResource(backend == null ? new Silence() : backend.mixer());
    }

    @Override
    public void beforeTick(App app) {
        Objects.requireNonNull(calls).beginTick();
    }

    private static @Nullable AudioBackend findBackend(LaunchOptions options) {
        boolean toFile = options.audioOut().isPresent();
        if (!toFile && options.mode() != LaunchOptions.Mode.WINDOW) return null;
        AudioBackend found = ServiceLoader.load(AudioBackend.class).findFirst().orElse(null);
        if (found == null && toFile) {
            throw new BasaltException(
                    "No mixer is on the class path, so there is no mix to write. Add dev.basalt:basalt-audio.");
        }
        return found;
    }
}
