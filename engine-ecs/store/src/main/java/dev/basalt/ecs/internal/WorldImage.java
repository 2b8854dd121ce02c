package dev.basalt.ecs.internal;

import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The content of a snapshot. Nothing in it depends on the world that it came from, so another can take it. */
public final class WorldImage {
    private final EntityIndex index = new EntityIndex(false);
    private final List<TableImage> tables = new ArrayList<>();
    /** Every table that this has held, so that buffers survive a table being empty for a while. */
    private final IdentityHashMap<List<ComponentSchema<?>>, TableImage> spareTables = new IdentityHashMap<>();

    private final List<Class<?>> resourceTypes = new ArrayList<>();
    /** Each resource's name, or null where the world had none of that type. */
    private final List<@Nullable String> resourceNames = new ArrayList<>();

    private final List<StateBuffer> resources = new ArrayList<>();
    private final List<String> partKeys = new ArrayList<>();
    private final List<StatePart.Topic> partTopics = new ArrayList<>();
    private final List<StateBuffer> parts = new ArrayList<>();
    /** Null until a capture has succeeded. */
    private @Nullable HandleSet handles;

    private @Nullable HandleTable spareTablesOwner;

    private long tick;
    private long version;
    /** Only a world's systems can hash their parts, so an image from stored data has no hash. */
    private boolean captured;

    private long partsHash;

    public long tick() {
        return tick;
    }

    public long sizeInBytes() {
        return index.sizeInBytes()
                + resources.stream()
                        .limit(resourceTypes.size())
                        .mapToLong(StateBuffer::sizeInBytes)
                        .sum()
                + tables.stream().mapToLong(TableImage::sizeInBytes).sum()
                + parts.stream()
                        .limit(partKeys.size())
                        .mapToLong(StateBuffer::sizeInBytes)
                        .sum();
    }

    public void capture(Store store) {
        store.requireUnlocked();
        if (store.phase == Phase.TICK) throw new IllegalStateException("Take a snapshot between ticks, not during one");
        if (spareTablesOwner != store.handles) spareTables.clear();
        spareTablesOwner = store.handles;
        handles = null;
        tick = store.tick;
        version = store.version;
        index.copyFrom(store.simulated);
        store.objects.beginPass();
        captureTables(store);
        resourceTypes.clear();
        resourceNames.clear();
        for (int i = 0; i < store.resources.simulated.size(); i++) {
            keep(store.resources.simulated.get(i));
        }
        partKeys.clear();
        partTopics.clear();
        for (int i = 0; i < store.parts.size(); i++) {
            if (i == parts.size()) parts.add(new StateBuffer());
            partKeys.add(store.parts.get(i).getKey());
            partTopics.add(store.parts.get(i).getValue().topic());
            parts.get(i).clear();
            store.parts.get(i).getValue().save(parts.get(i));
        }
        partsHash = WorldHash.ofParts(store);
        captured = true;
        handles = store.handles.current();
    }

    /** Takes the steps of {@link WorldHash#of}, on what has been copied already. */
    public long hash() {
        requireFilled();
        if (!captured) throw new IllegalStateException("A snapshot of stored data has no hash until it is restored");
        long hash = index.hash(Hashes.mix(0, tick));
        for (int i = 0; i < tables.size(); i++) hash = tables.get(i).hash(hash);
        for (int i = 0; i < resourceNames.size(); i++) {
            String name = resourceNames.get(i);
            if (name != null) hash = resources.get(i).hash(Hashes.text(hash, name));
        }
        return WorldHash.finish(hash, partsHash);
    }

    public void restore(Store store) {
        if (store.phase != Phase.IDLE) {
            throw new IllegalStateException("Restore between ticks and frames, not during one");
        }
        store.handles.current().internAll(requireFilled());
        RestoreNotices notices = RestoreNotices.before(store);
        store.objects.beginPass();
        store.simulated.copyFrom(index);
        List<Table> existing = store.tables.ordered();
        for (int i = 0; i < existing.size(); i++) {
            if (!existing.get(i).local) existing.get(i).size = 0;
        }
        for (int i = 0; i < tables.size(); i++) tables.get(i).restore(store);
        store.objects.sweep(store);
        restoreResources(store.resources);
        for (int i = 0; i < store.parts.size(); i++) {
            int saved = Collections.binarySearch(partKeys, store.parts.get(i).getKey());
            store.parts
                    .get(i)
                    .getValue()
                    .load(saved < 0 ? null : parts.get(saved).rewind());
        }
        store.restored(tick, version);
        if (notices != null) notices.after(store);
    }

    public SnapshotData open() {
        HandleSet known = requireFilled();
        List<SnapshotData.ResourceValue> values = new ArrayList<>();
        for (int i = 0; i < resourceTypes.size(); i++) {
            ResourceSlot slot = new ResourceSlot(resourceTypes.get(i));
            slot.load(resources.get(i).copy());
            if (slot.value == null) continue;
            values.add(new SnapshotData.ResourceValue(
                    Objects.requireNonNull(slot.schema), slot.value, slot.inTicks.current));
        }
        List<SnapshotData.Unseen> unseen = new ArrayList<>();
        for (int i = 0; i < partKeys.size(); i++) {
            unseen.add(Backlogs.open(partKeys.get(i), partTopics.get(i), parts.get(i)));
        }
        List<SnapshotData.Rows> rows = tables.stream().map(TableImage::open).toList();
        return new SnapshotData(
                tick, version, index.indexCount(), index.freeIds(), rows, values, unseen, known::resolve);
    }

    /** Fills a new image from stored data. */
    public void take(SnapshotData data, Store store) {
        store.requireUnlocked();
        tick = data.tick();
        version = data.stamp();
        tables.addAll(TableImport.of(data, store));
        index.rebuild(data.indexCount(), data.freeIds(), tables);
        for (SnapshotData.ResourceValue resource : data.resources()) {
            ResourceSlot slot = new ResourceSlot(resource.schema().type());
            store.registry.claimName(resource.schema());
            slot.value = resource.value();
            slot.inTicks.current = resource.latched();
            keep(slot);
        }
        List<SnapshotData.Unseen> unclaimed = new ArrayList<>(data.unseen());
        for (Map.Entry<String, StatePart> part : store.parts) {
            StateBuffer saved = Backlogs.claim(part.getKey(), part.getValue().topic(), unclaimed, store);
            if (saved == null) continue;
            partKeys.add(part.getKey());
            partTopics.add(part.getValue().topic());
            parts.add(saved);
        }
        handles = store.handles.current();
    }

    private void keep(ResourceSlot slot) {
        if (resources.size() == resourceTypes.size()) resources.add(new StateBuffer());
        StateBuffer buffer = resources.get(resourceTypes.size());
        resourceTypes.add(slot.type);
        resourceNames.add(
                slot.value == null ? null : Objects.requireNonNull(slot.schema).name());
        buffer.clear();
        slot.save(buffer);
    }

    private HandleSet requireFilled() {
        if (handles == null) {
            throw new IllegalArgumentException("The snapshot is empty. Fill it with world.snapshot first.");
        }
        return handles;
    }

    private void captureTables(Store store) {
        tables.clear();
        List<Table> all = store.tables.ordered();
        for (int i = 0; i < all.size(); i++) {
            Table table = all.get(i);
            if (table.local || table.size == 0) continue;
            TableImage image = spareTables.get(table.signature);
            if (image == null) {
                image = new TableImage(table, store);
                spareTables.put(table.signature, image);
            }
            image.capture(table, store);
            tables.add(image);
        }
    }

    private void restoreResources(Resources target) {
        for (int i = 0; i < target.simulated.size(); i++) {
            ResourceSlot slot = target.simulated.get(i);
            if (resourceTypes.contains(slot.type)) continue;
            slot.value = null;
            slot.inTicks.current = null;
        }
        for (int i = 0; i < resourceTypes.size(); i++) {
            target.slot(resourceTypes.get(i)).load(resources.get(i).rewind());
        }
    }
}
