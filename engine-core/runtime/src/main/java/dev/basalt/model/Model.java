package dev.basalt.model;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.World;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Transform;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.TreeSet;

/**
 * Gives its entity a child for each root node of a model file, and so on down, each with the node's name, its transform
 * and a {@link ModelNode}.
 *
 * <pre>{@code
 * long hero = world.spawn(Transform.at(0, 1, 0), Model.of(Assets.HERO));
 * world.spawn(Model.of(Assets.SWORD), new Parent(Model.node(world, hero, "Hand")));
 * }</pre>
 *
 * <p>The children appear as the component is added, which waits for the file if it has not been {@linkplain
 * dev.basalt.asset.AssetManager#prefetch prefetched}, so the world never depends on how fast a file loads. Removing the
 * component despawns them, and inserting another replaces them.
 *
 * @param scene an index into the file's scenes, or {@link ModelData#NONE} for its default one
 * @param variant an index into the file's material variants, or {@link ModelData#NONE}
 * @param tint multiplies the colour of every mesh
 * @param cameras whether the file's cameras become camera components
 * @param lights whether the file's lights become suns, point lights and spot lights
 */
@Read
@Component(value = "basalt.model", requires = Transform.class)
public record Model(Asset<ModelData> data, int scene, int variant, Color tint, boolean cameras, boolean lights) {
    /** Checks that there is a model. */
    public Model {
        Objects.requireNonNull(data, "A Model needs an asset");
    }

    /** Returns the model's default scene, without its cameras and lights. */
    public static Model of(Asset<ModelData> data) {
        return new Model(data, ModelData.NONE, ModelData.NONE, Color.WHITE, false, false);
    }

    /** Returns this model with another of the file's scenes. */
    public Model scene(int index) {
        return new Model(data, index, variant, tint, cameras, lights);
    }

    /** Returns this model in one of the file's {@linkplain ModelData#variants material variants}. */
    public Model variant(int index) {
        return new Model(data, scene, index, tint, cameras, lights);
    }

    /** Returns this model with another tint. */
    public Model tint(Color other) {
        return new Model(data, scene, variant, other, cameras, lights);
    }

    /** Returns this model with or without the file's cameras, which then compete with the game's own. */
    public Model cameras(boolean on) {
        return new Model(data, scene, variant, tint, on, lights);
    }

    /** Returns this model with or without the file's lights, of which a directional one competes with the game's sun. */
    public Model lights(boolean on) {
        return new Model(data, scene, variant, tint, cameras, on);
    }

    /**
     * Returns the entity of a named node in one spawned model, the nearest to the root if several have the name.
     *
     * @throws NoSuchElementException if there is none
     */
    public static long node(World world, long model, String name) {
        var names = new TreeSet<String>();
        for (long entity : world.resource(Hierarchy.class).descendants(model)) {
            if (!world.has(entity, ModelNode.class)
                    || world.get(entity, ModelNode.class).model() != model) {
                continue;
            }
            String own = world.has(entity, Name.class)
                    ? world.get(entity, Name.class).text()
                    : "";
            if (own.equals(name)) return entity;
            names.add(own);
        }
        throw new NoSuchElementException("The model has no node called '" + name + "'. Its nodes include "
                + names.stream().limit(50).toList());
    }
}
