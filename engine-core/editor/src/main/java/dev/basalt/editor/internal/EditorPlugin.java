package dev.basalt.editor.internal;

import dev.basalt.app.App;
import dev.basalt.app.Pace;
import dev.basalt.spi.EditorBackend;

/** Opens the editor over a game that was started with {@code --edit}. */
public final class EditorPlugin implements EditorBackend {
    @Override
    public void start(App app) {
        app.world().resource(Pace.class).paused(true);
    }
}
