package dev.basalt.app.internal.shared;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import java.util.ServiceLoader;

/** The editor. With {@code --edit}, the engine starts the first that {@link ServiceLoader} finds, before the renderer. */
public interface EditorBackend extends Plugin {
    /** Hears, on any thread, that the game wants to quit. Returns true if it will stop the game and stay open. */
    boolean takesQuit();

    /** Tries to take back a tick that has failed, and returns whether the app can go on. */
    boolean recover(App app, Throwable failure);
}
