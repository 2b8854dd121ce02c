package dev.basalt.save.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.save.internal.tree.ByteReader;
import dev.basalt.save.internal.tree.Migrations;
import dev.basalt.save.internal.tree.SchemaCatalog;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link WorldWriter} wrote, for the schemas of this version of the game. Columns whose fields are unchanged
 * are taken as they are. Any others go row by row through trees, where defaults, aliases and migrations apply.
 */
final class WorldReader {
    private final ByteReader in;
    private final SchemaCatalog catalog;
    private final FirstResources firstResources;
    private final String writer;
    private final Consumer<String> warn;
    private final TreeReader trees;
    private final Long2ObjectMap<Handle> handles = new Long2ObjectOpenHashMap<>();

    WorldReader(
            ByteReader in, SchemaCatalog catalog, FirstResources firstResources, String writer, Consumer<String> warn) {
        this.in = in;
        this.catalog = catalog;
        this.firstResources = firstResources;
        this.writer = writer;
        this.warn = warn;
        trees = new TreeReader().lenient(warn);
    }

    SnapshotData world() {
        long tick = in.signed();
        long stamp = in.signed();
        int indexCount = in.number();
        long[] freeIds = in.longs(in.count());
        List<SnapshotData.Rows> tables = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) tables.add(table());
        List<SnapshotData.ResourceValue> resources = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) resource().ifPresent(resources::add);
        firstResources.addMissing(resources);
        List<SnapshotData.Unseen> unseen = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) unseen().ifPresent(unseen::add);
        return new SnapshotData(tick, stamp, indexCount, freeIds, tables, resources, unseen, handles::get);
    }

    private SnapshotData.Rows table() {
        long[] entities = in.longs(in.count());
        long[] movedAt = in.longs(SnapshotData.stampsFor(entities.length));
        List<SnapshotData.ComponentRows> components = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) component(entities.length).ifPresent(components::add);
        return new SnapshotData.Rows(entities.length, entities, movedAt, components);
    }

    private Optional<SnapshotData.ComponentRows> component(int rows) {
        String name = in.text();
        int version = in.number();
        ComponentSchema<?> schema = usable(catalog.component(name), "component " + name, version);
        long[] writtenAt = in.longs(SnapshotData.stampsFor(rows));
        IntFunction<Tree> stored = row -> in.tree();
        if (in.number() != 0) {
            StoredColumns columns = StoredColumns.read(in);
            SnapshotData.Lanes arrays = columns.readArrays(rows, in);
            Long2ObjectMap<Tree> named = new Long2ObjectOpenHashMap<>();
            for (int fields = columns.handleFields().length; fields > 0; fields--) {
                for (int left = in.count(); left > 0; left--) named.put(in.signed(), in.tree());
            }
            if (schema == null) return Optional.empty();
            if (isUnchanged(schema, version, columns)) {
                for (int field : columns.handleFields()) {
                    Type type = StoredColumns.typeAt(
                            schema.type(), columns.fields.get(field).path());
                    resolve(columns.longs(arrays, field), named, name, type);
                }
                return Optional.of(new SnapshotData.ComponentRows(schema, writtenAt, arrays, List.of()));
            }
            stored = row -> columns.row(arrays, row, id -> named(named, id));
        }
        List<Object> values = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            Tree tree = stored.apply(row);
            if (schema != null) values.add(trees.read(schema, version, tree, null));
        }
        return schema == null
                ? Optional.empty()
                : Optional.of(new SnapshotData.ComponentRows(schema, writtenAt, null, values));
    }

    private static boolean isUnchanged(ComponentSchema<?> schema, int version, StoredColumns stored) {
        return schema instanceof ColumnSchema<?> columns
                && StoredColumns.of(columns).fields.equals(stored.fields)
                && !Migrations.needed(schema, version);
    }

    /** Makes the handles of a column, and gives it their ids, which another version may work out differently. */
    private void resolve(long[] ids, Long2ObjectMap<Tree> named, String component, Type type) {
        Long2LongMap known = new Long2LongOpenHashMap();
        long lastStored = 0;
        long lastId = 0;
        for (int row = 0; row < ids.length; row++) {
            if (ids[row] != lastStored) {
                lastStored = ids[row];
                if (lastStored != 0 && !known.containsKey(lastStored)) {
                    Handle handle = (Handle) trees.read(component, named(named, lastStored), type, null);
                    handles.putIfAbsent(handle.id(), handle);
                    known.put(lastStored, handle.id());
                }
                lastId = known.get(lastStored);
            }
            ids[row] = lastId;
        }
    }

    private static Tree named(Long2ObjectMap<Tree> named, long id) {
        Tree tree = named.get(id);
        if (tree == null) throw ByteReader.malformed("a handle has no name");
        return tree;
    }

    private Optional<SnapshotData.ResourceValue> resource() {
        String name = in.text();
        int version = in.number();
        ResourceSchema<?> schema = usable(catalog.resource(name), "resource " + name, version);
        Tree value = in.tree();
        Tree latched = in.tree();
        if (schema == null) return Optional.empty();
        return Optional.of(new SnapshotData.ResourceValue(
                schema,
                trees.read(schema, version, value, firstResources.template(schema)),
                latched.isNull() || !schema.type().isEnum() ? null : trees.read(name, latched, schema.type(), null)));
    }

    private Optional<SnapshotData.Unseen> unseen() {
        String system = in.text();
        SnapshotData.Interest interest = SnapshotData.Interest.valueOf(in.text());
        String name = in.text();
        int version = in.number();
        Schema<?> subject = interest == SnapshotData.Interest.EVENTS ? catalog.event(name) : catalog.component(name);
        long lastRun = in.signed();
        long[] entities = in.longs(in.count());
        List<Object> events = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            Tree event = in.tree();
            Schema<?> schema = usable(subject, "event " + name, version);
            if (schema != null) events.add(trees.read(schema, version, event, null));
        }
        return Optional.ofNullable(subject)
                .map(known -> new SnapshotData.Unseen(system, interest, known, lastRun, entities, events));
    }

    /** Returns the schema, or null with a warning if the game no longer has it. */
    private <S extends Schema<?>> @Nullable S usable(@Nullable S schema, String what, int version) {
        if (schema == null || schema.local()) {
            warn.accept("this game has no " + what + " (it is dropped)");
            return null;
        }
        // A class that copies itself decides for itself, since a cache of any version can be left out.
        if (version > schema.version() && !Snapshotted.class.isAssignableFrom(schema.type())) {
            throw new BasaltException("was written by " + writer + " with version " + version + " of the " + what
                    + ", and this game reads up to version " + schema.version() + ". Update the game.");
        }
        return schema;
    }
}
