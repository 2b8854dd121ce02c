package dev.basalt.app;

import dev.basalt.app.internal.shared.Renderer;

/** An app together with its renderer, whose pictures a test reads. */
public record Drawn(App app, Renderer renderer) {
    public static Drawn start(LaunchOptions options) {
        Renderer renderer = App.findRenderer();
        return new Drawn(App.start(game -> {}, options, renderer), renderer);
    }
}
