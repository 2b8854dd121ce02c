package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.internal.Column;
import dev.basalt.ecs.internal.ComponentInfo;
import dev.basalt.ecs.internal.Hashes;
import dev.basalt.ecs.internal.Matches;
import dev.basalt.ecs.internal.Store;
import dev.basalt.ecs.internal.Table;
import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.Objects;

/** Hashes what a system promised only to read, before and after it runs. */
final class ReadCheck {
    private final SystemNode node;
    private final Store store;
    private final StateBuffer buffer = new StateBuffer();
    private final long[] before;

    ReadCheck(SystemNode node, Store store) {
        this.node = node;
        this.store = store;
        before = node.terms.parameters.stream().mapToLong(this::fingerprint).toArray();
    }

    void verify() {
        for (int i = 0; i < before.length; i++) {
            if (fingerprint(node.terms.parameters.get(i)) == before[i]) continue;
            throw node.failure(new IllegalStateException("It changed its parameter number " + (i + 1)
                    + ", which it may only read. Remove @Read, or the change."));
        }
    }

    private long fingerprint(Parameter parameter) {
        if (node.access.exclusive) return 0;
        buffer.clear();
        long hash = 0;
        if (parameter instanceof Parameter.Shared shared && !shared.writes() && shared.slot().schema != null) {
            shared.slot().save(buffer);
        } else if (parameter instanceof Parameter.Row row && !node.access.writes(row.component())) {
            RowRuns runs = node.runs;
            for (int i = 0; i < runs.count; i++) {
                hash = rows(
                        hash, Objects.requireNonNull(runs.tables[i]), row.component(), runs.starts[i], runs.ends[i]);
            }
        } else if (parameter instanceof Parameter.Lookup lookup && !node.access.writes(lookup.selection().component)) {
            Matches matches = lookup.selection().matches;
            for (int i = 0; i < matches.visible(); i++) {
                hash = rows(hash, matches.table(i), lookup.selection().component, 0, matches.table(i).size);
            }
        }
        return buffer.hash(hash);
    }

    private long rows(long hash, Table table, ComponentInfo component, int from, int to) {
        Column column = table.find(component);
        if (column == null) return hash;
        Codec<Object> codec = component.codec();
        for (int row = from; codec != null && row < to; row++) {
            codec.write(store.objects.get(table.entities[row], component.schema.type()), buffer);
        }
        return Hashes.columns(hash, column.data, from, to);
    }
}
