package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.Columns;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies a row of the components that two tables share, until either table grows.
 *
 * <p>Its pairs of arrays are linked lists, because the JIT prepares a counted loop for thousands of turns, which for a
 * handful costs several times the copying.
 */
final class RowCopier {
    /** Floats are the most numerous, so they go three to a link. The last link may repeat a pair. */
    private record Floats(
            float[] fromA,
            float[] toA,
            float[] fromB,
            float[] toB,
            float[] fromC,
            float[] toC,
            @Nullable Floats next) {}

    private record Ints(int[] from, int[] to, @Nullable Ints next) {}

    private record Longs(long[] from, long[] to, @Nullable Longs next) {}

    private record Doubles(
            double[] from, double[] to, @Nullable Doubles next) {}

    final Table target;
    /** Whether either table has grown since. */
    boolean stale;

    @Nullable
    RepeatedMove shortcut;

    private final boolean hasOthers;
    private @Nullable Floats floats;
    private @Nullable Ints ints;
    private @Nullable Longs longs;
    private @Nullable Doubles doubles;

    RowCopier(Table source, Table target) {
        this.target = target;
        List<float[]> sources = new ArrayList<>();
        List<float[]> targets = new ArrayList<>();
        for (Column column : source.columns) {
            Column same = target.find(column.component);
            if (same == null) continue;
            Columns from = column.data;
            Columns to = same.data;
            sources.addAll(List.of(from.floats));
            targets.addAll(List.of(to.floats));
            for (int i = 0; i < from.ints.length; i++) ints = new Ints(from.ints[i], to.ints[i], ints);
            for (int i = 0; i < from.longs.length; i++) longs = new Longs(from.longs[i], to.longs[i], longs);
            for (int i = 0; i < from.doubles.length; i++) {
                doubles = new Doubles(from.doubles[i], to.doubles[i], doubles);
            }
        }
        hasOthers = ints != null || longs != null || doubles != null;
        for (int a = 0; a < sources.size(); a += 3) {
            int b = Math.min(a + 1, sources.size() - 1);
            int c = Math.min(a + 2, sources.size() - 1);
            floats = new Floats(
                    sources.get(a),
                    targets.get(a),
                    sources.get(b),
                    targets.get(b),
                    sources.get(c),
                    targets.get(c),
                    floats);
        }
    }

    void copy(int fromRow, int toRow) {
        for (Floats pairs = floats; pairs != null; pairs = pairs.next) {
            pairs.toA[toRow] = pairs.fromA[fromRow];
            pairs.toB[toRow] = pairs.fromB[fromRow];
            pairs.toC[toRow] = pairs.fromC[fromRow];
        }
        if (hasOthers) copyOthers(fromRow, toRow);
    }

    /** Copies from a table to itself, where each pair is one array. */
    void copyWithin(int fromRow, int toRow) {
        for (Floats pairs = floats; pairs != null; pairs = pairs.next) {
            pairs.toA[toRow] = pairs.toA[fromRow];
            pairs.toB[toRow] = pairs.toB[fromRow];
            pairs.toC[toRow] = pairs.toC[fromRow];
        }
        if (hasOthers) copyOthers(fromRow, toRow);
    }

    private void copyOthers(int fromRow, int toRow) {
        for (Ints pair = ints; pair != null; pair = pair.next) pair.to[toRow] = pair.from[fromRow];
        for (Longs pair = longs; pair != null; pair = pair.next) pair.to[toRow] = pair.from[fromRow];
        for (Doubles pair = doubles; pair != null; pair = pair.next) pair.to[toRow] = pair.from[fromRow];
    }
}
