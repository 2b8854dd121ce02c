package dev.basalt.scene;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Read;
import java.util.Objects;

/**
 * Makes its entity an instance of a prefab: a scene file with one entity at the top. The entity gets those of that
 * one's components which it lacks, and copies of its children, as this component is added.
 *
 * <pre>{@code
 * commands.spawn(Transform.at(x, 0, z), Prefab.of(Assets.GOBLIN));
 * }</pre>
 */
@Read
@Component("basalt.prefab")
public record Prefab(Asset<SceneData> data) {
    /** Checks that there is a file. */
    public Prefab {
        Objects.requireNonNull(data, "A Prefab needs an asset");
    }

    /** Returns the component for a file. */
    public static Prefab of(Asset<SceneData> data) {
        return new Prefab(data);
    }
}
