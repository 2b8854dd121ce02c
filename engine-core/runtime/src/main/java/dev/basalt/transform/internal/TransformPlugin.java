package dev.basalt.transform.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Stage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds the transform hierarchy. */
public final class TransformPlugin implements Plugin {
    private @Nullable Family family;

    @Override
    public void start(App app) {
        family = new Family(app.world());
        app.world().setResource(family);
        app.add(Stage.TRANSFORMS, new OwnMatrices());
        app.add(Stage.TRANSFORMS, new Propagation(app.world(), family));
        Anchoring.add(app);
        app.add(Stage.INTERPOLATION, new LocalPlacement(app.world(), family));
    }

    @Override
    public void beforeFrame(App app) {
        catchUp();
    }

    @Override
    public void beforeTick(App app) {
        catchUp();
    }

    /** Rebuilds the child lists after a restore now, since parallel systems may read them. */
    private void catchUp() {
        Objects.requireNonNull(family).links(Entities.NONE);
    }
}
