package dev.basalt.scene;

/** A {@code .scene} file that has been checked, with its prefabs in place. {@link Scenes} and {@link Prefab} spawn it. */
public interface SceneData {
    /** Returns how many entities it lists, those of its prefabs included. */
    int entityCount();
}
