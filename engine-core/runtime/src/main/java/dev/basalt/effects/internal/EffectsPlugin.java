package dev.basalt.effects.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.internal.AssetPlugin;
import dev.basalt.ecs.Stage;
import java.util.List;

/** Adds the built-in effects, and the systems that age emitters and decals. Those run headless too, since they despawn. */
public final class EffectsPlugin implements Plugin {
    @Override
    public List<Class<? extends Plugin>> dependencies() {
        return List.of(AssetPlugin.class);
    }

    @Override
    public void start(App app) {
        Presets.addTo(app.world().resource(AssetManager.class));
        app.add(Stage.LATE_UPDATE, new AgeEffects());
        app.add(Stage.FRAME_UPDATE, new AgeLocalEffects());
    }
}
