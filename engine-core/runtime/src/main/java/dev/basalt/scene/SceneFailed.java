package dev.basalt.scene;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Event;

/** Says that a scene could not be entered, so that the world stayed as it was. {@link Scenes#error} says why. */
@Event("basalt.scene-failed")
public record SceneFailed(Asset<SceneData> scene) {}
