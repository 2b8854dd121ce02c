package dev.basalt.ui;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.asset.AssetManager;
import dev.basalt.console.Console;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.input.Devices;
import dev.basalt.locale.Localizer;
import dev.basalt.settings.Settings;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import dev.basalt.text.internal.DrawText;
import dev.basalt.text.internal.Typesetter;
import org.jspecify.annotations.Nullable;

/** Adds the {@link Ui}, the {@link Localizer} and text in the world. The engine starts it from the class path. */
class UiPlugin implements Plugin, Reloadable {
    private @Nullable Ui ui;

    /** {@code ServiceLoader} needs a public class. Nested here, it is not part of the API. */
    public static final class Provider extends UiPlugin {}

    @Override
    public void start(App app) {
        World world = app.world();
        AssetManager assets = world.resource(AssetManager.class);
        Localizer localizer = new Localizer(assets, world.resource(Settings.class));
        Typesetter typesetter = new Typesetter(assets);
        Ui made = new Ui(world, localizer, typesetter);
        ui = made;
        world.setResource(localizer);
        world.setResource(made);
        ConsoleView console = new ConsoleView(
                world.resource(Console.class), made, () -> new Ui(world, localizer, typesetter), app.options());
        made.console = console;
        world.resource(Devices.class).addFilter(made.input);
        world.resource(Devices.class).addFilter(console);
        // Headless, widgets still answer input, and are laid out when that or a question needs it.
        if (app.options().mode() == LaunchOptions.Mode.HEADLESS) return;
        world.setResource(typesetter);
        app.add(Stage.CULLING, new DrawText());
        app.add(Stage.CULLING, "DrawUi", unused -> {
            made.draw();
            console.draw();
            typesetter.publish();
        });
    }

    @Override
    public void beforeFrame(App app) {
        if (ui == null) return;
        ui.keys.repeat(ui.time().dt());
        ui.console().update(ui.time().dt());
    }

    @Override
    public void forget(Reload reload) {
        if (ui != null) ui.forget(reload);
    }

    @Override
    public void stop(App app) {
        if (ui == null) return;
        ui.console().dispose();
        ui.dispose();
        ui.typesetter.close();
    }
}
