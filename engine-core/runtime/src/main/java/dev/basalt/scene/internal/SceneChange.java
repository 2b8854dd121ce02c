package dev.basalt.scene.internal;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Event;
import dev.basalt.input.TickCommand;
import dev.basalt.scene.SceneData;

/** A change of scene, which is a command if a frame asked for it. */
@TickCommand
@Event("basalt.scene-change")
record SceneChange(Kind kind, Asset<SceneData> scene) {
    enum Kind {
        SWITCH,
        ADD,
        REMOVE
    }
}
