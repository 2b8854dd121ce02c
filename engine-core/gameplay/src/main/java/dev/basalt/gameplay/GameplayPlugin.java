package dev.basalt.gameplay;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;

/** Adds the systems of this package. Every app that has this module on its class path starts it. */
public final class GameplayPlugin implements Plugin {
    /** Creates the plugin. */
    public GameplayPlugin() {}

    @Override
    public void start(App app) {}
}
