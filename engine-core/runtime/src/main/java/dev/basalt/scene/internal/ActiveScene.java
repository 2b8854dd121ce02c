package dev.basalt.scene.internal;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Read;
import dev.basalt.scene.SceneData;

/** There is one entity with this for each active scene, so that saves and rollback know of it. */
@Read
@Component("basalt.active-scene")
record ActiveScene(Asset<SceneData> scene) {}
