package dev.basalt.scene.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.ObjectSchema;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.save.internal.tree.BadValue;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.scene.InScene;
import dev.basalt.scene.SceneData;
import dev.basalt.transform.Parent;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Spawns a blueprint in three passes, so that no hook or check meets a reference to an entity that is not there yet:
 * the bare entities, then the components that refer to none, then those that do.
 */
final class Spawning {
    private final World world;
    private final Blueprint blueprint;
    private final String location;
    private final TreeReader reader = new TreeReader();
    /** By plan. */
    private final long[] entities;

    private final List<Plan> fresh = new ArrayList<>();
    private ToLongFunction<String> outside = key -> Entities.NONE;

    Spawning(World world, Blueprint blueprint, String location) {
        this.world = world;
        this.blueprint = blueprint;
        this.location = location;
        entities = new long[blueprint.plans.size()];
    }

    /** Returns an id for checking a value before there are entities. It differs for each plan, as real ones do. */
    static long standIn(Plan plan) {
        return 1L << Integer.SIZE | Integer.toUnsignedLong(plan.index);
    }

    /** Finds the entities outside the file by their keys. */
    Spawning outside(ToLongFunction<String> finder) {
        outside = finder;
        return this;
    }

    long entityOf(Plan plan) {
        return plan.index < 0 ? outside.applyAsLong(plan.path) : entities[plan.index];
    }

    /**
     * Spawns a scene, but for the persistent entities that an earlier visit left.
     *
     * @param survivors those entities and their children, by key
     */
    void scene(Asset<SceneData> scene, Long2LongMap survivors) {
        boolean[] kept = new boolean[entities.length];
        for (Plan plan : blueprint.plans) {
            kept[plan.index] = survivors.containsKey(plan.key) || (plan.parent != null && kept[plan.parent.index]);
            if (kept[plan.index]) {
                entities[plan.index] = survivors.getOrDefault(plan.key, Entities.NONE);
            } else if (!plan.removed) {
                create(plan, new InScene(scene, plan.key));
            }
        }
        fill(Set.of());
        blueprint.resources.forEach((schema, layer) -> at(layer.tree(), () -> setResource(schema, layer)));
    }

    /** Makes an entity an instance of a prefab. The components that it has stay as they are. */
    void instance(long root) {
        Object[] realm = Entities.isLocal(root) ? new Object[] {new Local()} : new Object[0];
        entities[0] = root;
        fresh.add(blueprint.plans.get(0));
        for (Plan plan : blueprint.plans) {
            if (plan.index > 0 && !plan.removed) create(plan, realm);
        }
        try {
            fill(Set.copyOf(world.components(root)));
        } catch (RuntimeException e) {
            for (Plan plan : fresh.subList(1, fresh.size())) world.despawn(entities[plan.index]);
            throw e;
        }
    }

    private void create(Plan plan, Object... components) {
        entities[plan.index] = world.spawn(components);
        fresh.add(plan);
    }

    private void fill(Set<Class<?>> givenToFirst) {
        for (boolean referring : new boolean[] {false, true}) {
            for (Plan plan : fresh) insert(plan, referring, plan.index == 0 ? givenToFirst : Set.of());
        }
    }

    private void insert(Plan plan, boolean referring, Set<Class<?>> given) {
        List<Object> values = new ArrayList<>();
        // An entity that says what its parent is, or that it has none, overrides its place in the file.
        boolean nested = plan.components.keySet().stream().noneMatch(schema -> schema.type() == Parent.class);
        if (!referring && nested && plan.parent != null) values.add(new Parent(entities[plan.parent.index]));
        for (ComponentSchema<?> schema : plan.components.keySet()) {
            if (!plan.has(schema) || given.contains(schema.type()) || refers(plan, schema) != referring) continue;
            at(plan.placeOf(schema), () -> values.add(valueOf(plan, schema)));
        }
        // An edits file's entity stays, at the top, when set-up no longer makes its parent.
        if (blueprint.scope.file.edits) values.remove(new Parent(Entities.NONE));
        long entity = entities[plan.index];
        // A hook may have despawned it.
        if (!values.isEmpty() && world.isAlive(entity)) {
            at(plan.entry.tree(), () -> world.insert(entity, values.toArray()));
        }
    }

    /** One that requires a referring component waits for it, or hooks would see that one's defaults first. */
    private static boolean refers(Plan plan, ComponentSchema<?> schema) {
        if (schema.type() == Parent.class) return false;
        return !plan.constants.containsKey(schema)
                || plan.components.keySet().stream()
                        .anyMatch(other -> schema.requires().contains(other.type())
                                && plan.has(other)
                                && !plan.constants.containsKey(other));
    }

    private Object valueOf(Plan plan, ComponentSchema<?> schema) {
        Object value = plan.constants.get(schema);
        if (value == null) {
            value = Objects.requireNonNull(plan.value(schema, true, reader, this::entityOf));
        }
        return schema instanceof ObjectSchema<?> object ? copy(object, value) : value;
    }

    private static <T> Object copy(ObjectSchema<T> schema, Object value) {
        return copy(Objects.requireNonNull(schema.codec()), schema.type().cast(value), null);
    }

    private static <T> T copy(Codec<T> codec, T value, @Nullable T into) {
        StateBuffer buffer = new StateBuffer();
        codec.write(value, buffer);
        return Objects.requireNonNull(codec.read(into, buffer));
    }

    /** A resource keeps its identity, and the fields that the scene does not name. */
    private <T> void setResource(ResourceSchema<T> schema, Plan.Layer layer) {
        T present = world.hasResource(schema.type()) ? world.resource(schema.type()) : null;
        reader.entities(Plan.references(layer.scope(), this::entityOf));
        overwrite(world, schema, reader.read(schema, layer.version(), layer.tree(), present));
    }

    static <T> void overwrite(World world, ResourceSchema<T> schema, Object value) {
        T present = world.hasResource(schema.type()) ? world.resource(schema.type()) : null;
        world.setResource(copy(schema.codec(), schema.type().cast(value), present));
    }

    /** Gives a refusal the file and line of what was refused. */
    private void at(Tree place, Runnable step) {
        try {
            step.run();
        } catch (BadValue e) {
            throw new BasaltException(location + ": " + e.getMessage(), e);
        } catch (IllegalArgumentException | BasaltException e) {
            throw new BasaltException(location + ": " + place.place() + ": " + e.getMessage(), e);
        }
    }
}
