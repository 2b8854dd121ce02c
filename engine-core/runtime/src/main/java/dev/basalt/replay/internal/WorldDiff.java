package dev.basalt.replay.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.replay.Divergence;
import dev.basalt.save.internal.StoredColumns;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeWriter;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the first few values in which two states differ. */
public final class WorldDiff {
    private static final int MAX_DIFFERENCES = 10;
    private static final String ABSENT = "absent";
    private static final String PRESENT = "present";

    private final SnapshotData recorded;
    private final SnapshotData actual;
    private final TreeWriter trees = TreeWriter.exact();
    private final List<Divergence.Difference> found = new ArrayList<>();

    private record Row(SnapshotData.Rows table, int index) {}

    private WorldDiff(SnapshotData recorded, SnapshotData actual) {
        this.recorded = recorded;
        this.actual = actual;
    }

    public static List<Divergence.Difference> between(SnapshotData recorded, SnapshotData actual) {
        WorldDiff diff = new WorldDiff(recorded, actual);
        diff.entities();
        diff.resources();
        if (diff.found.isEmpty()) diff.bookkeeping();
        return List.copyOf(diff.found);
    }

    private void entities() {
        Long2ObjectMap<Row> left = new Long2ObjectLinkedOpenHashMap<>();
        for (SnapshotData.Rows table : actual.tables()) {
            for (int row = 0; row < table.size(); row++) left.put(table.entities()[row], new Row(table, row));
        }
        for (SnapshotData.Rows table : recorded.tables()) {
            for (int row = 0; row < table.size() && found.size() < MAX_DIFFERENCES; row++) {
                long entity = table.entities()[row];
                Row other = left.remove(entity);
                if (other == null) {
                    add(entity, "", "", PRESENT, ABSENT);
                } else {
                    components(entity, new Row(table, row), other);
                }
            }
        }
        for (long entity : left.keySet().toLongArray()) add(entity, "", "", ABSENT, PRESENT);
    }

    private void components(long entity, Row was, Row is) {
        Map<String, SnapshotData.ComponentRows> left = new TreeMap<>();
        is.table.components().forEach(component -> left.put(component.schema().name(), component));
        for (SnapshotData.ComponentRows before : was.table.components()) {
            String name = before.schema().name();
            SnapshotData.ComponentRows now = left.remove(name);
            if (now == null) {
                add(entity, name, "", PRESENT, ABSENT);
            } else if (!sameBits(before.arrays(), was.index, now.arrays(), is.index)) {
                values(entity, name, "", tree(recorded, before, was.index), tree(actual, now, is.index));
            }
        }
        left.keySet().forEach(name -> add(entity, name, "", ABSENT, PRESENT));
    }

    /** Spares the rows that agree, which are nearly all, from being made into trees. */
    private static boolean sameBits(
            SnapshotData.@Nullable Lanes a, int rowA, SnapshotData.@Nullable Lanes b, int rowB) {
        if (a == null || b == null) return false;
        boolean same = true;
        for (int i = 0; i < a.floats().length; i++) {
            same &= Float.compare(a.floats()[i][rowA], b.floats()[i][rowB]) == 0;
        }
        for (int i = 0; i < a.doubles().length; i++) {
            same &= Double.compare(a.doubles()[i][rowA], b.doubles()[i][rowB]) == 0;
        }
        for (int i = 0; i < a.ints().length; i++) same &= a.ints()[i][rowA] == b.ints()[i][rowB];
        for (int i = 0; i < a.longs().length; i++) same &= a.longs()[i][rowA] == b.longs()[i][rowB];
        return same;
    }

    private Tree tree(SnapshotData data, SnapshotData.ComponentRows component, int row) {
        SnapshotData.Lanes arrays = component.arrays();
        if (arrays == null) {
            return trees.write(component.values().get(row), component.schema().type());
        }
        return StoredColumns.of((ColumnSchema<?>) component.schema())
                .row(
                        arrays,
                        row,
                        id -> Tree.of(
                                Objects.requireNonNull(data.handles().apply(id)).path()));
    }

    private void resources() {
        values(Entities.NONE, "", "", resources(recorded), resources(actual));
    }

    private Tree resources(SnapshotData data) {
        Tree all = Tree.object();
        for (SnapshotData.ResourceValue resource : data.resources()) {
            all.put(
                    resource.schema().name(),
                    trees.write(resource.value(), resource.schema().type()));
        }
        return all;
    }

    /** What else decides later ticks, for when every component and resource agrees. */
    private void bookkeeping() {
        values(Entities.NONE, "", "", bookkeeping(recorded), bookkeeping(actual));
    }

    private Tree bookkeeping(SnapshotData data) {
        Tree order = Tree.object();
        for (SnapshotData.Rows table : data.tables()) {
            order.put(
                    table.components().stream()
                            .map(each -> each.schema().name())
                            .sorted()
                            .toList()
                            .toString(),
                    Tree.of(Arrays.copyOf(table.entities(), table.size())));
        }
        Tree events = Tree.object();
        for (SnapshotData.Unseen unseen : data.unseen()) {
            if (!unseen.events().isEmpty()) events.put(unseen.system(), trees.write(unseen.events(), List.class));
        }
        return Tree.object()
                .put("the order of rows", order)
                .put("the free ids", Tree.of(data.freeIds()))
                .put("the events for", events);
    }

    /** Compares two trees. While the component is empty, the name of the next level is taken for it. */
    private void values(long entity, String component, String path, @Nullable Tree was, @Nullable Tree is) {
        if (found.size() == MAX_DIFFERENCES || (was != null && is != null && was.same(is))) return;
        if (was != null && is != null && was.isObject() && is.isObject()) {
            Set<String> names = new LinkedHashSet<>(was.fields().keySet());
            names.addAll(is.fields().keySet());
            for (String name : names) {
                boolean top = component.isEmpty();
                values(entity, top ? name : component, top ? "" : below(path, name), was.find(name), is.find(name));
            }
        } else if (was != null && is != null && was.isList() && is.isList()) {
            List<Tree> before = was.items();
            List<Tree> now = is.items();
            int shared = Math.min(before.size(), now.size());
            int first = IntStream.range(0, shared)
                    .filter(i -> !before.get(i).same(now.get(i)))
                    .findFirst()
                    .orElse(shared);
            values(
                    entity,
                    component,
                    below(path, Integer.toString(first)),
                    first < before.size() ? before.get(first) : null,
                    first < now.size() ? now.get(first) : null);
        } else {
            add(entity, component, path, was == null ? ABSENT : was.brief(), is == null ? ABSENT : is.brief());
        }
    }

    private static String below(String path, String name) {
        return path.isEmpty() ? name : path + "." + name;
    }

    private void add(long entity, String component, String field, String was, String is) {
        if (found.size() < MAX_DIFFERENCES) found.add(new Divergence.Difference(entity, component, field, was, is));
    }
}
