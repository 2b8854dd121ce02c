package dev.basalt.math.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.math.Rng;

/** Adds the world's seeded random numbers. */
public final class RngPlugin implements Plugin {
    @Override
    public void start(App app) {
        app.world().setResource(new Rng(app.options().seed()));
    }
}
