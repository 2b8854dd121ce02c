package dev.basalt.scene.internal.shared;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.graphics.Mesh;
import dev.basalt.model.ModelNode;
import dev.basalt.scene.InScene;
import dev.basalt.scene.SceneData;
import dev.basalt.transform.Parent;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The files that an editor's world is stored in: each scene that set-up entered, and the game's edits file for all else. */
public interface Documents extends AutoCloseable {
    /** Opens a world's documents: a service. */
    @Service
    interface Opener {
        /** Hands them over each time that the game has been set up and its edits file applied, and now if it has. */
        void open(Consumer<Documents> editor);
    }

    /** Returns whether an entity is one of a model's nodes, or a mesh that a node has as a child. No file holds those. */
    static boolean isMadeByModel(World world, long entity) {
        return world.has(entity, ModelNode.class)
                || (world.has(entity, Parent.class)
                        && world.has(world.get(entity, Parent.class).id(), ModelNode.class)
                        && world.has(entity, Mesh.class)
                        && !world.has(entity, Name.class)
                        && !world.has(entity, InScene.class));
    }

    /** Returns whether an entity is one that a tile map has spawned, as it will again wherever it is loaded or copied. */
    static boolean isMadeByMap(World world, long entity) {
        return !world.has(entity, InScene.class)
                && world.components(entity).stream()
                        .anyMatch(type -> Schema.of(type).name().equals("basalt.map-part"));
    }

    /** Returns whether an entity is, or is below, a part of a tile map that the editor added. No file holds those. */
    default boolean isPartOfAddedMap(World world, long entity) {
        long at = entity;
        while (world.isAlive(at) && !world.has(at, InScene.class) && !isMadeInCode(at)) {
            if (isMadeByMap(world, at)) return true;
            at = world.has(at, Parent.class) ? world.get(at, Parent.class).id() : Entities.NONE;
        }
        return false;
    }

    /** Returns the file that takes new entities and resources: the first scene, or with none the edits file. */
    Asset<SceneData> main();

    /** Returns the file that takes an entity and its children. */
    Asset<SceneData> fileOf(long entity);

    /** Returns whether set-up made an entity other than from a scene file. */
    boolean isMadeInCode(long entity);

    /** Returns each material that has been edited, as it was before. Add one before changing it. */
    Map<Asset<Material>, Material> originalMaterials();

    /** Spawns an instance of a prefab that is saved as one, in a file, and returns its top entity. */
    long instantiate(Asset<SceneData> prefab, Asset<SceneData> file);

    /** Returns an entity's place in an instance of a prefab, or null if it is in none. */
    @Nullable
    PrefabPart partOf(long entity);

    /** Returns the prefab of which an entity is an instance's top, if it is. */
    Optional<Asset<SceneData>> prefabOf(long entity);

    /** Returns the text of a prefab that holds an entity and all below it. */
    String prefabText(long root, Asset<SceneData> prefab);

    /** Returns what each file would hold if the world were saved now. */
    Map<Asset<SceneData>, String> texts();

    /** Makes the world what set-up would have made of these texts in place of the files, or throws and leaves it. */
    void load(Map<Asset<SceneData>, String> texts);

    /** Returns the world as set-up left it. */
    Snapshot original();

    /** Lets go of the classes that a reload of code has replaced, given the original in the new ones. */
    void reloaded(Snapshot migrated);

    @Override
    void close();
}
