package dev.basalt.save.internal;

import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.save.internal.tree.Members;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The simulated resources as set-up left them, which fill the gaps in a save from before a resource or a field. */
final class FirstResources {
    private static final Logger LOG = LoggerFactory.getLogger(FirstResources.class);

    private final Map<ResourceSchema<?>, StateBuffer> copies = new LinkedHashMap<>();

    void clear() {
        copies.clear();
    }

    void capture(World world) {
        copies.clear();
        for (Class<?> type : world.resources()) {
            ResourceSchema<?> schema = (ResourceSchema<?>) Schema.of(type);
            try {
                copies.put(schema, emptyCache(schema) != null ? new StateBuffer() : copy(schema, world));
            } catch (IllegalStateException e) {
                // A game that never saves may hold what cannot be copied. One that saves hears of it then.
                LOG.debug("{} cannot be copied", schema.name(), e);
            }
        }
    }

    private static <T> StateBuffer copy(ResourceSchema<T> schema, World world) {
        StateBuffer copy = new StateBuffer();
        schema.codec().write(world.resource(schema.type()), copy);
        return copy;
    }

    /** Returns a new copy of a resource, if the game had it. */
    @Nullable
    Object template(ResourceSchema<?> schema) {
        StateBuffer copy = copies.get(schema);
        if (copy == null) return null;
        Object cache = emptyCache(schema);
        return cache != null ? cache : schema.codec().read(null, copy.rewind());
    }

    void addMissing(List<SnapshotData.ResourceValue> loaded) {
        for (ResourceSchema<?> schema : copies.keySet()) {
            if (loaded.stream().anyMatch(resource -> resource.schema() == schema)) continue;
            loaded.add(new SnapshotData.ResourceValue(schema, Objects.requireNonNull(template(schema)), null));
        }
    }

    /** What a cache held after set-up describes the entities of set-up, so a save that lacks it gets an empty one. */
    private static @Nullable Object emptyCache(ResourceSchema<?> schema) {
        if (!Snapshotted.class.isAssignableFrom(schema.type())) return null;
        return Members.of(schema.type()).defaults() instanceof Snapshotted fresh
                        && fresh.loadOtherVersion(0, new StateBuffer())
                ? fresh
                : null;
    }
}
