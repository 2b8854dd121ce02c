package dev.basalt.scene;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Read;

/**
 * Makes an entity leave with a scene. A scene's own entities have it. Give it to one that the game spawns, which
 * otherwise outlives every scene.
 *
 * @param key stands for the entity's id or name in the file, or is 0 if it is not from there
 */
@Read
@Component("basalt.in-scene")
public record InScene(Asset<SceneData> scene, long key) {
    /** Returns the component for an entity that the scene's file does not list. */
    public static InScene of(Asset<SceneData> scene) {
        return new InScene(scene, 0);
    }
}
