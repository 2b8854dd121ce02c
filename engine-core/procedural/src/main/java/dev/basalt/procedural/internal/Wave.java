package dev.basalt.procedural.internal;

import dev.basalt.math.Rng;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;

/**
 * The tiles that each cell may still hold, as bits, and a search that narrows them to one. It always decides the cell with
 * the fewest, and keeps a trail of the words that it changed so that a decision can be taken back. Sides count clockwise
 * from north.
 */
public final class Wave {
    public enum Outcome {
        SOLVED,
        IMPOSSIBLE,
        GAVE_UP
    }

    public interface Fit {
        boolean test(int tile, int side, int neighbour);
    }

    private static final int CELL_BITS = 20;
    private static final int ATTEMPTS = 8;

    private final int columns;
    private final int cells;
    private final int words;
    private final float[] weights;
    private final Rng rng;
    /** For each side and tile, the tiles that may lie beyond that side. */
    private final long[][] beyond;

    private final long[] options;
    private final long[] allowed;
    private final IntArrayFIFOQueue narrowed = new IntArrayFIFOQueue();
    /** Keys of {@code options, random bits, cell}. One whose count is out of date is skipped. */
    private final LongHeapPriorityQueue undecided = new LongHeapPriorityQueue();
    /** Pairs of a word's index and its old bits. */
    private final LongArrayList trail = new LongArrayList();
    /** Triples of a cell, the tile tried there, and the trail's length before that. */
    private final IntArrayList decisions = new IntArrayList();

    private int emptiedCell = -1;

    public Wave(int columns, int rows, float[] weights, Fit fit, long seed) {
        this.columns = columns;
        this.weights = weights;
        cells = columns * rows;
        words = (weights.length + 63) / 64;
        rng = new Rng(seed);
        beyond = new long[4][weights.length * words];
        options = new long[Math.multiplyExact(cells, words)];
        allowed = new long[words];
        for (int tile = 0; tile < weights.length; tile++) {
            for (int cell = 0; cell < cells; cell++) options[cell * words + tile / 64] |= 1L << tile;
            for (int other = 0; other < weights.length; other++) {
                for (int side = 0; side < 4; side++) {
                    if (fit.test(tile, side, other)) beyond[side][tile * words + other / 64] |= 1L << other;
                }
            }
        }
    }

    public void limit(int cell, IntPredicate tiles) {
        for (int tile = 0; tile < weights.length; tile++) {
            if (!tiles.test(tile)) options[cell * words + tile / 64] &= ~(1L << tile);
        }
        if (count(cell) == 0) emptiedCell = cell;
    }

    public void limitBorder(BiPredicate<Integer, Integer> tileAndSide) {
        for (int cell = 0; cell < cells; cell++) {
            for (int side = 0; side < 4; side++) {
                int outer = side;
                if (neighbour(cell, side) < 0) limit(cell, tile -> tileAndSide.test(tile, outer));
            }
        }
    }

    public int emptiedCell() {
        return emptiedCell;
    }

    public int tile(int cell) {
        return nextTile(cell, 0);
    }

    /** An early mistake can take for ever to back out of, so a search that struggles starts again. */
    public Outcome collapse() {
        if (emptiedCell >= 0) return Outcome.IMPOSSIBLE;
        for (int cell = 0; cell < cells; cell++) changed(cell);
        if (!spread()) return Outcome.IMPOSSIBLE;
        Outcome outcome = Outcome.GAVE_UP;
        for (int attempt = 0; attempt < ATTEMPTS && outcome == Outcome.GAVE_UP; attempt++) {
            if (!decisions.isEmpty()) undo(decisions.getInt(2));
            decisions.clear();
            outcome = search(1000 + cells / 4);
        }
        return outcome;
    }

    private Outcome search(int mostDeadEnds) {
        int deadEnds = 0;
        while (!undecided.isEmpty()) {
            long key = undecided.dequeueLong();
            int cell = (int) key & ((1 << CELL_BITS) - 1);
            if (count(cell) != key >>> 40) continue;
            int tile = choose(cell);
            decisions.add(cell);
            decisions.add(tile);
            decisions.add(trail.size());
            Arrays.fill(allowed, 0);
            allowed[tile / 64] = 1L << tile;
            while (!narrow(cell) || !spread()) {
                if (decisions.isEmpty()) return Outcome.IMPOSSIBLE;
                if (++deadEnds > mostDeadEnds) return Outcome.GAVE_UP;
                undo(decisions.popInt());
                tile = decisions.popInt();
                cell = decisions.popInt();
                Arrays.fill(allowed, -1);
                allowed[tile / 64] = ~(1L << tile);
            }
        }
        return Outcome.SOLVED;
    }

    private int choose(int cell) {
        float total = 0;
        for (int tile = tile(cell); tile >= 0; tile = nextTile(cell, tile + 1)) total += weights[tile];
        float rest = rng.nextFloat() * total;
        int tile = tile(cell);
        for (int next = nextTile(cell, tile + 1); next >= 0 && rest >= weights[tile]; next = nextTile(cell, tile + 1)) {
            rest -= weights[tile];
            tile = next;
        }
        return tile;
    }

    /** Narrows the neighbours of narrowed cells until none changes. Returns false if a cell is left with nothing. */
    private boolean spread() {
        while (!narrowed.isEmpty()) {
            int cell = narrowed.dequeueInt();
            for (int side = 0; side < 4; side++) {
                int neighbour = neighbour(cell, side);
                if (neighbour < 0) continue;
                Arrays.fill(allowed, 0);
                for (int tile = tile(cell); tile >= 0; tile = nextTile(cell, tile + 1)) {
                    for (int word = 0; word < words; word++) allowed[word] |= beyond[side][tile * words + word];
                }
                if (!narrow(neighbour)) return false;
            }
        }
        return true;
    }

    private boolean narrow(int cell) {
        int before = trail.size();
        for (int word = 0, at = cell * words; word < words; word++, at++) {
            if ((options[at] & ~allowed[word]) == 0) continue;
            trail.add(at);
            trail.add(options[at]);
            options[at] &= allowed[word];
        }
        if (trail.size() == before) return true;
        changed(cell);
        if (count(cell) > 0) return true;
        emptiedCell = cell;
        return false;
    }

    private void changed(int cell) {
        narrowed.enqueue(cell);
        offer(cell);
    }

    private void offer(int cell) {
        long count = count(cell);
        if (count > 1) undecided.enqueue((count << 40) | (rng.nextLong() >>> 44 << CELL_BITS) | cell);
    }

    private void undo(int trailLength) {
        narrowed.clear();
        while (trail.size() > trailLength) {
            long bits = trail.popLong();
            int at = (int) trail.popLong();
            options[at] = bits;
            offer(at / words);
        }
    }

    private int count(int cell) {
        int count = 0;
        for (int word = 0; word < words; word++) count += Long.bitCount(options[cell * words + word]);
        return count;
    }

    private int nextTile(int cell, int from) {
        for (int word = from / 64; word < words; word++) {
            long bits = options[cell * words + word] & (word == from / 64 ? -1L << from : -1L);
            if (bits != 0) return word * 64 + Long.numberOfTrailingZeros(bits);
        }
        return -1;
    }

    /** Returns the cell beyond a side, or a negative number at the border. */
    private int neighbour(int cell, int side) {
        return switch (side) {
            case 0 -> cell - columns;
            case 1 -> (cell + 1) % columns == 0 ? -1 : cell + 1;
            case 2 -> cell + columns < cells ? cell + columns : -1;
            default -> cell % columns == 0 ? -1 : cell - 1;
        };
    }
}
