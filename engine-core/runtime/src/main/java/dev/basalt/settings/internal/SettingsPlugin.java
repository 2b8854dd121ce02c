package dev.basalt.settings.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.FrameTime;
import dev.basalt.app.Plugin;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.settings.Settings;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives the world its {@link Settings}, and writes changes soon enough that a killed game loses few. */
public final class SettingsPlugin implements Plugin, Reloadable {
    private static final Logger LOG = LoggerFactory.getLogger(SettingsPlugin.class);
    private static final double SECONDS_BETWEEN_CHECKS = 5;

    private @Nullable StoredSettings settings;
    private double nextCheck = SECONDS_BETWEEN_CHECKS;
    private boolean failing;

    @Override
    public void start(App app) {
        settings = new StoredSettings(app.options().settings().orElse(null));
        app.world().setResource(settings);
        EngineSections.bind(app, settings);
    }

    @Override
    public void afterSetup(App app) {
        Objects.requireNonNull(settings)
                .afterSetup(
                        () -> app.options().quality().ifPresent(app.world().resource(GraphicsSettings.class)::quality));
    }

    @Override
    public void beforeSetup() {
        Objects.requireNonNull(settings).noteEngineSections();
    }

    @Override
    public void beforeReload(Reload reload) {
        Objects.requireNonNull(settings).beforeReload();
    }

    @Override
    public void forget(Reload reload) {
        Objects.requireNonNull(settings).forgetGameSections();
    }

    @Override
    public void afterReload(Reload reload) {
        Objects.requireNonNull(settings).afterReload();
    }

    @Override
    public void afterFrame(App app) {
        double now = app.world().resource(FrameTime.class).seconds();
        if (now < nextCheck) return;
        nextCheck = now + SECONDS_BETWEEN_CHECKS;
        save();
    }

    @Override
    public void stop(App app) {
        save();
    }

    private void save() {
        try {
            Objects.requireNonNull(settings).save();
            failing = false;
        } catch (BasaltException e) {
            if (!failing) LOG.warn("{}", e.getMessage());
            failing = true;
        }
    }
}
