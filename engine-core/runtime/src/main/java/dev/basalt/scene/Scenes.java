package dev.basalt.scene;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Enters and leaves scenes: a service. A change is all or nothing, and when it happens depends on who asks.
 *
 * <ul>
 *   <li>In set-up, or between ticks, it happens at once, and a failure is thrown.
 *   <li>From a tick, it happens as that tick ends, which waits for any file that has not been prefetched.
 *   <li>From a frame, the files load in the background while the game goes on. The change then enters a tick's input,
 *       so that replays have it, and happens as that tick ends.
 * </ul>
 *
 * A failure in the last two is logged, and sends {@link SceneFailed}.
 */
@Service
public interface Scenes {
    /** Leaves every active scene, and enters one, even if it was among them. */
    void switchTo(Asset<SceneData> scene);

    /** Enters a scene beside the others, unless it is active. */
    void add(Asset<SceneData> scene);

    /** Leaves a scene, if it is active. */
    void remove(Asset<SceneData> scene);

    /** Returns the active scenes, in the order of their paths. */
    List<Asset<SceneData>> active();

    /** Returns whether a change that a frame asked for is still waiting for its files. Only frames may ask. */
    boolean isLoading();

    /** Returns why the latest change failed, if it did. Only frames may ask. */
    Optional<String> error();

    /** Calls a hook each time that a scene's entities have been spawned. Loading a save calls none. */
    void onEnter(Asset<SceneData> scene, Consumer<World> hook);

    /** Calls a hook each time that a scene's entities are about to be despawned. */
    void onExit(Asset<SceneData> scene, Consumer<World> hook);

    /**
     * Returns the entity that has an id or a name in a scene's file, such as {@code door/handle} for one in a prefab,
     * or {@link Entities#NONE}. It needs the whole world, as in a hook.
     */
    long find(Asset<SceneData> scene, String id);

    /**
     * Returns the text of a scene's entities as they are now, with their children. It leaves defaults out, keeps
     * prefabs as prefabs, and keeps the components that this game does not know. It needs the whole world.
     */
    String text(Asset<SceneData> scene);

    /** Writes the {@link #text} to a file, which is replaced whole or not at all. */
    void write(Asset<SceneData> scene, Path file);
}
