package dev.basalt.net.internal.replica;

import dev.basalt.app.BasaltException;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.ObjectSchema;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.input.TickInput;
import dev.basalt.net.Network;
import dev.basalt.net.Networked;
import dev.basalt.net.NetworkedView;
import dev.basalt.transform.Parent;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A server's networked entities and replicated resources as states, in numbered slots. It is brought up to date once
 * for each snapshot, and all clients are served from it. Resources have the first slots.
 */
final class Mirror {
    /** How the entities of one table are read. */
    private record Form(Layout layout, RawAccess.Cells[] cells) {}

    private record Plan(Form shared, Form owned, boolean placed, boolean child) {}

    private static final int MAX_CACHED_HANDLES = 4096;

    int size;
    /** What other clients are sent, and what the owner is. Both are null in a free slot. */
    @Nullable
    State[] shared = new State[0];

    @Nullable
    State[] owned = new State[0];

    /** The place of the entity at the top of each one's hierarchy, so that a family is seen whole. */
    float[] x = new float[0];

    float[] y = new float[0];
    float[] z = new float[0];
    float[] priority = new float[0];
    int[] owner = new int[0];
    /** The slots that every client sees, wherever it is. */
    final IntArrayList everywhere = new IntArrayList();
    /** By seat, the slots that it owns. */
    final IntArrayList[] ownedSlots = new IntArrayList[TickInput.MAX_SEATS];

    private final World world;
    private final RawAccess raw;
    private final Manifest manifest;
    private final Query<NetworkedView> marks;
    private final Query<TransformView> transforms;
    private final Query<ParentView> parents;
    private final List<Layout> resources;
    private final Map<RawAccess.Rows, Optional<Plan>> plans = new HashMap<>();
    private final Map<Class<?>, Query<?>> objects = new HashMap<>();
    private final Long2IntOpenHashMap slots = new Long2IntOpenHashMap();
    private final IntArrayList free = new IntArrayList();
    private final Long2ObjectOpenHashMap<Blob> handles = new Long2ObjectOpenHashMap<>();
    private final StateBuffer content = new StateBuffer();
    private final BitSet seen = new BitSet();
    private final BitSet placed = new BitSet();
    private long[] words = new long[0];
    private Blob[] blobs = new Blob[0];
    private long stamp = -1;
    private long epoch;
    private long lastTick;

    Mirror(World world, Manifest manifest) {
        this.world = world;
        this.manifest = manifest;
        raw = world.resource(RawAccess.class);
        marks = world.query(NetworkedView.class);
        transforms = world.query(TransformView.class);
        parents = world.query(ParentView.class);
        slots.defaultReturnValue(-1);
        Arrays.setAll(ownedSlots, seat -> new IntArrayList());
        resources = manifest.parts.stream()
                .filter(Part::isResource)
                .map(part -> manifest.layout(List.of(part)))
                .toList();
        for (int i = 0; i < resources.size(); i++) newSlot();
    }

    boolean isPlaced(int slot) {
        return placed.get(slot);
    }

    void capture() {
        if (epoch != world.epoch()) stamp = -1;
        epoch = world.epoch();
        seen.clear();
        everywhere.clear();
        for (IntArrayList ofSeat : ownedSlots) ofSeat.clear();
        for (int slot = 0; slot < resources.size(); slot++) captureResource(slot, resources.get(slot));
        List<? extends RawAccess.Rows> tables = raw.tables();
        for (int i = 0; i < tables.size(); i++) {
            RawAccess.Rows table = tables.get(i);
            Plan plan = table.size() == 0
                    ? null
                    : plans.computeIfAbsent(table, this::plan).orElse(null);
            for (int row = 0; plan != null && row < table.size(); row++) capture(table.entity(row), row, plan);
        }
        for (int slot = seen.nextClearBit(resources.size()); slot < size; slot = seen.nextClearBit(slot + 1)) {
            release(slot);
        }
        stamp = raw.stamp();
        lastTick = world.tick();
    }

    private Optional<Plan> plan(RawAccess.Rows table) {
        if (table.cells(Networked.class) == null
                || table.cells(Disabled.class) != null
                || table.cells(Local.class) != null) {
            return Optional.empty();
        }
        return Optional.of(new Plan(
                form(table, false),
                form(table, true),
                table.cells(Transform.class) != null,
                table.cells(Parent.class) != null));
    }

    private Form form(RawAccess.Rows table, boolean toOwner) {
        Layout layout = manifest.layoutOf(table, toOwner);
        if (words.length < layout.wordCount) words = new long[layout.wordCount];
        if (blobs.length < layout.blobCount) blobs = new Blob[layout.blobCount];
        return new Form(
                layout,
                Arrays.stream(layout.parts)
                        .map(part -> Objects.requireNonNull(table.cells(part.schema.type())))
                        .toArray(RawAccess.Cells[]::new));
    }

    private void capture(long entity, int row, Plan plan) {
        int slot = slots.get(entity);
        if (slot < 0) {
            slot = free.isEmpty() ? newSlot() : free.popInt();
            slots.put(entity, slot);
        }
        seen.set(slot);
        NetworkedView mark = marks.get(entity);
        int seat = mark.owner() < TickInput.MAX_SEATS ? mark.owner() : Network.NO_SEAT;
        owner[slot] = seat;
        priority[slot] = mark.priority();
        if (mark.everywhere() || !plan.placed) everywhere.add(slot);
        if (seat >= 0) ownedSlots[seat].add(slot);
        placed.set(slot, plan.placed);

        State before = shared[slot];
        State now = read(entity, row, plan.shared, before);
        shared[slot] = now;
        owned[slot] = seat >= 0 && plan.owned.layout.predicted ? read(entity, row, plan.owned, owned[slot]) : now;
        if (plan.placed && (plan.child || now != before)) locate(slot, entity);
    }

    private void locate(int slot, long entity) {
        long top = entity;
        while (parents.contains(top) && transforms.contains(parents.get(top).id())) {
            top = parents.get(top).id();
        }
        TransformView transform = transforms.get(top);
        x[slot] = transform.positionX();
        y[slot] = transform.positionY();
        z[slot] = transform.positionZ();
    }

    /** Returns the entity's state, which is the one that it had if nothing that is sent has changed. */
    private State read(long entity, int row, Form form, @Nullable State before) {
        Layout layout = form.layout;
        State comparable = before != null && before.layout == layout ? before : null;
        if (comparable != null && !mayHaveChanged(form, row)) return comparable;
        for (int p = 0; p < layout.parts.length; p++) {
            Part part = layout.parts[p];
            int at = layout.blobAt[p];
            Columns columns = form.cells[p].data();
            part.capture(columns, row, words, layout.wordAt[p]);
            for (int i = 0; i < part.handles.length; i++) blobs[at + i] = handleBlob(part.handles[i], columns, row);
            if (!part.isWhole()) continue;
            Query<?> query = objects.computeIfAbsent(
                    part.schema.type(), type -> world.query(type).readOnly());
            blobs[at] = objectBlob(part, query.get(entity), comparable == null ? Blob.NONE : comparable.blobs[at]);
        }
        return settle(entity, layout, before);
    }

    private boolean mayHaveChanged(Form form, int row) {
        for (RawAccess.Cells cells : form.cells) {
            if (cells.rowChangedSince(row, stamp)) return true;
        }
        return false;
    }

    private State settle(long entity, Layout layout, @Nullable State before) {
        if (before != null && before.holds(entity, layout, words, blobs)) return before;
        if (before != null) before.heldUntil = lastTick;
        Blob[] kept = layout.blobCount == 0 ? layout.blank.blobs : Arrays.copyOf(blobs, layout.blobCount);
        return new State(entity, layout, Arrays.copyOf(words, layout.wordCount), kept);
    }

    private void captureResource(int slot, Layout layout) {
        Part part = layout.parts[0];
        State before = shared[slot];
        everywhere.add(slot);
        if (!world.hasResource(part.schema.type())) return;
        if (blobs.length == 0) blobs = new Blob[1];
        blobs[0] = objectBlob(part, world.resource(part.schema.type()), before == null ? Blob.NONE : before.blobs[0]);
        shared[slot] = settle(Entities.NONE, layout, before);
    }

    private Blob handleBlob(Lane lane, Columns columns, int row) {
        long id = lane.read(columns, row);
        Blob known = id == 0 ? Blob.NONE : handles.get(id);
        if (known != null) return known;
        if (handles.size() >= MAX_CACHED_HANDLES) handles.clear();
        Blob made = Blob.of(Objects.requireNonNull(columns.handle(id)), lane.type(), id);
        handles.put(id, made);
        return made;
    }

    @SuppressWarnings("unchecked") // The value is of the schema's type.
    private Blob objectBlob(Part part, Object value, Blob before) {
        Codec<?> codec = part.schema instanceof ResourceSchema<?> resource
                ? resource.codec()
                : Objects.requireNonNull(((ObjectSchema<?>) part.schema).codec());
        content.clear();
        ((Codec<Object>) codec).write(value, content);
        long hash = content.hash(1);
        return before.bytes.length > 0 && before.key == hash ? before : Blob.of(value, part.schema.type(), hash);
    }

    private void release(int slot) {
        State last = shared[slot];
        if (last == null) return;
        slots.remove(last.entity);
        shared[slot] = null;
        owned[slot] = null;
        owner[slot] = Network.NO_SEAT;
        free.add(slot);
    }

    private int newSlot() {
        if (size == Manifest.MAX_SLOTS) {
            throw new BasaltException("At most " + Manifest.MAX_SLOTS + " entities can be networked at once.");
        }
        if (size == shared.length) {
            int capacity = 2 * size + 64;
            shared = Arrays.copyOf(shared, capacity);
            owned = Arrays.copyOf(owned, capacity);
            x = Arrays.copyOf(x, capacity);
            y = Arrays.copyOf(y, capacity);
            z = Arrays.copyOf(z, capacity);
            priority = Arrays.copyOf(priority, capacity);
            owner = Arrays.copyOf(owner, capacity);
        }
        owner[size] = Network.NO_SEAT;
        priority[size] = 1;
        return size++;
    }
}
