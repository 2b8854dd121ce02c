package dev.basalt.editor.internal.edit;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.input.Input;
import dev.basalt.save.internal.shared.Stored;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.scene.internal.shared.MaterialValues;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.Map;

/** The edits of components, resources and materials. */
public final class Composing {
    private static final String ENGINE = "the engine keeps it";
    /** The components that are not for {@code set}, {@code add} and {@code remove}, and what to do instead. */
    private static final Map<String, String> MANAGED = Map.of(
            "basalt.parent",
            "reparent the entity",
            "basalt.prefab",
            "add an instance of the prefab, or unpack one",
            "basalt.disabled",
            "hide or show the entity",
            "basalt.locked",
            "lock or unlock the entity",
            "basalt.world-transform",
            "it follows from the Transform",
            "basalt.disabled-by-parent",
            ENGINE,
            "basalt.in-scene",
            ENGINE,
            "basalt.active-scene",
            ENGINE,
            "basalt.prefab-part",
            ENGINE,
            "basalt.model-node",
            ENGINE);

    private Composing() {}

    /** Returns whether a component is one that a user may add, change and remove. */
    public static boolean isFree(ComponentSchema<?> schema) {
        return !schema.local() && !MANAGED.containsKey(schema.name());
    }

    private static ComponentSchema<?> requireFree(Class<?> type) {
        ComponentSchema<?> schema = ComponentSchema.of(type);
        if (isFree(schema)) return schema;
        throw new BasaltException(schema + " cannot be edited: "
                + MANAGED.getOrDefault(schema.name(), "it is local state, which is not part of the scene"));
    }

    static void check(Object component) {
        requireFree(component.getClass());
        if (!(component instanceof Transform place)) return;
        if (!place.position().isFinite()
                || !place.rotation().isFinite()
                || !place.scale().isFinite()) {
            throw new BasaltException("a Transform's numbers must be finite");
        }
        if (Math.abs(place.rotation().lengthSquared() - 1) > 0.01f) {
            throw new BasaltException("a Transform's rotation must have length 1");
        }
    }

    public static void set(Editing editing, long entity, List<Object> components) {
        editing.requireEditable(entity);
        components.forEach(Composing::check);
        components.forEach(component -> checkReferences(editing, entity, component));
        editing.world.insert(entity, components.toArray());
    }

    /** A scene file can refer only to its own entities, so any other reference would be lost in saving. */
    private static void checkReferences(Editing editing, long entity, Object component) {
        Documents documents = editing.documents;
        if (!editing.lasting || documents.fileOf(entity).equals(documents.fileOf(Entities.NONE))) return;
        Class<?> type = component.getClass();
        LongSet known =
                editing.world.has(entity, type) ? Values.references(editing.world.get(entity, type)) : LongSet.of();
        for (long target : Values.references(component).toLongArray()) {
            if (known.contains(target) || !editing.world.isAlive(target)) continue;
            if (documents.fileOf(target).equals(documents.fileOf(entity))) continue;
            throw editing.refusal(
                    entity,
                    "is saved in " + documents.fileOf(entity) + ", so it cannot refer to "
                            + Editing.describe(editing.world, target) + ", which is not");
        }
    }

    public static void fields(Editing editing, long entity, String component, String json) {
        editing.requireEditable(entity);
        World world = editing.world;
        List<ComponentSchema<?>> all = components(editing.app);
        ComponentSchema<?> schema = all.stream()
                .filter(one -> one.name().equals(component))
                .findFirst()
                .orElseThrow(() -> new BasaltException("this game has no component \"" + component + "\""
                        + Stored.suggest(
                                component, all.stream().map(Schema::name).toList())));
        Object present = world.has(entity, schema.type()) ? world.get(entity, schema.type()) : null;
        Object value = Stored.read(schema, json, present, name -> named(world, name));
        set(editing, entity, List.of(Values.copy(value)));
    }

    /** Returns every component that the game has now. */
    public static List<ComponentSchema<?>> components(App app) {
        return Schema.all(app.classLoader()).stream()
                .filter(ComponentSchema.class::isInstance)
                .<ComponentSchema<?>>map(schema -> (ComponentSchema<?>) schema)
                .toList();
    }

    private static long named(World world, String name) {
        long entity = world.named(name);
        if (entity == Entities.NONE) throw new BasaltException("no entity has the name \"" + name + "\"");
        return entity;
    }

    public static void add(Editing editing, Class<?> type, long[] entities) {
        ComponentSchema<?> schema = requireFree(type);
        for (long entity : entities) {
            editing.requireEditable(entity);
            if (!editing.world.has(entity, type)) editing.world.insert(entity, schema.defaults());
        }
    }

    public static void remove(Editing editing, Class<?> type, long[] entities) {
        requireFree(type);
        World world = editing.world;
        for (long entity : entities) {
            editing.requireEditable(entity);
            for (Class<?> other : world.components(entity)) {
                if (ComponentSchema.of(other).requires().contains(type)) {
                    throw editing.refusal(entity, "has a " + other.getSimpleName() + ", which needs it");
                }
            }
            world.remove(entity, type);
            if (type == Transform.class) world.remove(entity, WorldTransform.class);
        }
    }

    public static void resource(Editing editing, Object value) {
        World world = editing.world;
        Class<?> type = Values.typeOf(value);
        if (!isFree(type)) throw new BasaltException(type.getSimpleName() + " cannot be edited: " + ENGINE);
        world.setResource(Values.copyOfResource(value, world.hasResource(type) ? world.resource(type) : null));
    }

    /** Returns whether a simulated resource is one that a user may change. */
    public static boolean isFree(Class<?> resource) {
        boolean engines = resource == Time.class || resource == Input.class || resource == Origin.class;
        return !engines && !Snapshotted.class.isAssignableFrom(resource);
    }

    public static void material(Editing editing, Asset<Material> asset, Material value) {
        Material before = editing.documents.originalMaterials().computeIfAbsent(asset, editing.assets::load);
        editing.assets.add(asset.path(), MaterialValues.of(value).over(before));
    }
}
