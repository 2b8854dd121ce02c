package dev.basalt.scene.internal;

import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeWriter;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.internal.DisabledByParent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;

/** What differs between the world that set-up built and the world as it is now, as the sections of an edits file. */
final class Differences {
    private final World before;
    private final World now;
    private final SceneWriter writer;
    private final TreeWriter exact = TreeWriter.exact();
    private final StateBuffer buffer = new StateBuffer();

    /** The writer spells the references, and collects the versions. */
    Differences(World before, World now, SceneWriter writer) {
        this.before = before;
        this.now = now;
        this.writer = writer;
    }

    /** Returns the changed components of the entities that have some, and a null tree for each that is gone. */
    Map<String, Tree> entities(long[] madeInCode, LongFunction<String> keys) {
        Map<String, Tree> changes = new TreeMap<>();
        for (long entity : madeInCode) {
            if (!now.isAlive(entity)) {
                // One that a model made goes when the model does.
                if (!Documents.isMadeByModel(before, entity)) changes.put(keys.apply(entity), Tree.NULL);
                continue;
            }
            Map<String, Tree> components = components(entity);
            if (!components.isEmpty()) changes.put(keys.apply(entity), Tree.of(components));
        }
        return changes;
    }

    private Map<String, Tree> components(long entity) {
        Map<String, Tree> changes = new TreeMap<>();
        List<Class<?>> had = stored(before, entity);
        List<Class<?>> has = stored(now, entity);
        for (Class<?> type : had) {
            if (!has.contains(type)) changes.put(Schema.of(type).name(), Tree.NULL);
        }
        for (Class<?> type : has) {
            Object value = now.get(entity, type);
            Object old = had.contains(type) ? before.get(entity, type) : null;
            if (old != null && (value.equals(old) || same(value, old, type))) continue;
            changes.put(writer.versioned(Schema.of(type)), writer.trees.changes(value, type, old));
        }
        return changes;
    }

    private static List<Class<?>> stored(World world, long entity) {
        List<Class<?>> types = new ArrayList<>(world.components(entity));
        if (types.remove(DisabledByParent.class)) types.remove(Disabled.class);
        types.remove(WorldTransform.class);
        return types;
    }

    private boolean same(Object value, Object old, Class<?> type) {
        return exact.write(value, type).same(exact.write(old, type));
    }

    /** Returns the fields that changed, by resource. One that copies itself is a cache that follows the entities. */
    Map<String, Tree> resources() {
        Map<String, Tree> changes = new TreeMap<>();
        for (Class<?> type : now.resources()) {
            if (Snapshotted.class.isAssignableFrom(type)) continue;
            ResourceSchema<?> schema = (ResourceSchema<?>) Schema.of(type);
            Object old = before.hasResource(type) ? before.resource(type) : null;
            if (old != null && hash(schema, before) == hash(schema, now)) continue;
            changes.put(writer.versioned(schema), writer.trees.changes(now.resource(type), type, old));
        }
        return changes;
    }

    private <T> long hash(ResourceSchema<T> schema, World world) {
        buffer.clear();
        schema.codec().write(world.resource(schema.type()), buffer);
        return buffer.hash(0);
    }
}
