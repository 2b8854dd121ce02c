package dev.basalt.scene.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.scene.InScene;
import dev.basalt.transform.Transform;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import org.joml.Vector3fc;

/**
 * Names entities that code made, whose ids shift whenever that code changes. A key is the entity's name if no other has
 * it. Otherwise it says what the entity is and where, as in {@code collider+mesh at 1.5 0 2}, with {@code #2} for the
 * second such one.
 */
final class EntityKeys {
    private EntityKeys() {}

    /** Returns the keys of some entities. Those that a scene file lists are counted apart, under the file's path. */
    static Long2ObjectMap<String> of(World world, long[] entities) {
        return of(world, entities, entity -> isFromFile(world, entity));
    }

    static Long2ObjectMap<String> of(World world, long[] entities, LongPredicate listed) {
        long[] ordered = entities.clone();
        LongArrays.quickSort(ordered, (a, b) -> Integer.compare(Entities.index(a), Entities.index(b)));
        Object2IntOpenHashMap<String> names = new Object2IntOpenHashMap<>();
        for (long entity : ordered) {
            if (isNamed(world, entity)) names.addTo(label(world, entity, listed), 1);
        }
        Object2IntOpenHashMap<String> taken = new Object2IntOpenHashMap<>();
        Long2ObjectMap<String> keys = new Long2ObjectLinkedOpenHashMap<>();
        for (long entity : ordered) {
            String key = label(world, entity, listed);
            if (!isNamed(world, entity) || names.getInt(key) > 1) key += place(world, entity);
            int earlier = taken.addTo(key, 1);
            keys.put(entity, earlier == 0 ? key : key + " #" + (earlier + 1));
        }
        return keys;
    }

    static long[] entitiesIn(Snapshot snapshot) {
        return SnapshotData.of(snapshot).tables().stream()
                .flatMapToLong(rows -> Arrays.stream(rows.entities(), 0, rows.size()))
                .toArray();
    }

    static boolean isFromFile(World world, long entity) {
        return world.has(entity, InScene.class)
                && world.get(entity, InScene.class).key() != 0;
    }

    private static boolean isNamed(World world, long entity) {
        return world.has(entity, Name.class)
                && !world.get(entity, Name.class).text().isEmpty();
    }

    private static String label(World world, long entity, LongPredicate listed) {
        String file =
                listed.test(entity) ? world.get(entity, InScene.class).scene().path() + ": " : "";
        if (isNamed(world, entity)) return file + world.get(entity, Name.class).text();
        return file
                + world.components(entity).stream()
                        .filter(type -> type != Transform.class && !SceneWriter.DERIVED.contains(type))
                        .map(type -> Schema.of(type).name())
                        .map(name -> name.startsWith("basalt.") ? name.substring("basalt.".length()) : name)
                        .collect(Collectors.joining("+"));
    }

    private static String place(World world, long entity) {
        if (!world.has(entity, Transform.class)) return "";
        Vector3fc at = world.get(entity, Transform.class).position();
        return " at " + millimetres(at.x()) + " " + millimetres(at.y()) + " " + millimetres(at.z());
    }

    private static String millimetres(float metres) {
        return BigDecimal.valueOf(Math.round(metres * 1000.0), 3)
                .stripTrailingZeros()
                .toPlainString();
    }
}
