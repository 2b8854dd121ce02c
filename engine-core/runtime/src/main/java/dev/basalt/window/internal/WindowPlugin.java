package dev.basalt.window.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.window.Window;

/** Adds the window resource, in every mode. */
public final class WindowPlugin implements Plugin {
    @Override
    public void start(App app) {
        app.world()
                .setResource(new Window(
                        app.info().name(), app.options().width(), app.options().height()));
    }
}
