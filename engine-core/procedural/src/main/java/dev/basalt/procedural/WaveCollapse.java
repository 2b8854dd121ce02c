package dev.basalt.procedural;

import dev.basalt.procedural.internal.Wave;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lays tiles on a grid so that the edges which meet match, by wave function collapse.
 *
 * <pre>{@code
 * WaveCollapse.Layout<Piece> level = WaveCollapse.<Piece>grid(12, 12)
 *         .tile(Piece.FLOOR, 4, "open", "open", "open", "open")
 *         .turningTile(Piece.WALL, 1, "wall", "open", "wall", "open")
 *         .turningTile(Piece.END, 0.2f, "wall", "open", "open", "open")
 *         .border("open")
 *         .only(6, 6, piece -> piece == Piece.FLOOR)
 *         .solve(seed);
 * }</pre>
 *
 * <p>An edge matches one of the same name. For an edge that is not symmetric, a name that ends in {@code >} matches the
 * same name with {@code <}. Row 0 is in the north, and column 0 in the west.
 *
 * @param <T> what a tile stands for
 */
public final class WaveCollapse<T> {
    private static final int MOST_CELLS = 1 << 20;

    private final int columns;
    private final int rows;
    private final List<Placed<T>> tiles = new ArrayList<>();
    private final List<List<String>> edges = new ArrayList<>();
    private final FloatArrayList weights = new FloatArrayList();
    private final Map<Integer, Predicate<T>> limits = new TreeMap<>();
    private @Nullable String border;

    /**
     * A tile as it lies.
     *
     * @param turns how many quarter turns clockwise, seen from above; with north at -Z, each is -90 degrees about +Y
     */
    public record Placed<T>(T tile, int turns) {}

    /** A filled grid, whose cells are listed row by row. */
    public record Layout<T>(int columns, int rows, List<Placed<T>> cells) {
        /** Returns what lies in a cell. */
        public Placed<T> at(int column, int row) {
            return cells.get(Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns));
        }
    }

    /** Says that no layout was found, and where the tiles last failed to fit. */
    public static final class Contradiction extends RuntimeException {
        private final boolean proven;

        Contradiction(int column, int row, boolean proven) {
            super((proven ? "No layout is possible" : "No layout was found in the steps allowed")
                    + ": no tile fits column " + column + ", row " + row
                    + ". Add tiles that join the edges which meet there.");
            this.proven = proven;
        }

        /** Returns whether every seed fails. If not, the search gave up and another seed may do. */
        public boolean proven() {
            return proven;
        }
    }

    private WaveCollapse(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /** Returns a grid of at most 1,048,576 cells, with no tiles yet. */
    public static <T> WaveCollapse<T> grid(int columns, int rows) {
        if (columns < 1 || rows < 1 || (long) columns * rows > MOST_CELLS) {
            throw new IllegalArgumentException(
                    "A grid needs 1 to " + MOST_CELLS + " cells, not " + columns + " by " + rows);
        }
        return new WaveCollapse<>(columns, rows);
    }

    /** Adds a tile, which is chosen in proportion to its weight among those that fit. */
    public WaveCollapse<T> tile(T tile, float weight, String north, String east, String south, String west) {
        return add(tile, weight, List.of(north, east, south, west), 1);
    }

    /** Adds a tile that may lie any of four ways round, which share its weight. */
    public WaveCollapse<T> turningTile(T tile, float weight, String north, String east, String south, String west) {
        return add(tile, weight, List.of(north, east, south, west), 4);
    }

    /** Surrounds the grid with an edge. Otherwise any edge may face outwards. */
    public WaveCollapse<T> border(String edge) {
        border = edge;
        return this;
    }

    /** Limits the tiles that may lie in a cell. */
    public WaveCollapse<T> only(int column, int row, Predicate<T> allowed) {
        limits.merge(
                Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns), allowed, Predicate::and);
        return this;
    }

    /**
     * Fills the grid. A choice that leads to a dead end is taken back, up to a limit that grows with the grid.
     *
     * @throws Contradiction if there is no layout, or none was found within that limit
     */
    public Layout<T> solve(long seed) {
        if (tiles.isEmpty()) throw new IllegalStateException("Add tiles before solving");
        Wave wave = new Wave(columns, rows, weights.toFloatArray(), this::fit, seed);
        limits.forEach((cell, allowed) ->
                wave.limit(cell, tile -> allowed.test(tiles.get(tile).tile())));
        String outside = border;
        if (outside != null) {
            wave.limitBorder((tile, side) -> matches(edges.get(tile).get(side), outside));
        }
        Wave.Outcome outcome = wave.collapse();
        if (outcome != Wave.Outcome.SOLVED) {
            int cell = wave.emptiedCell();
            throw new Contradiction(cell % columns, cell / columns, outcome == Wave.Outcome.IMPOSSIBLE);
        }
        return new Layout<>(
                columns,
                rows,
                IntStream.range(0, columns * rows)
                        .mapToObj(cell -> tiles.get(wave.tile(cell)))
                        .toList());
    }

    private WaveCollapse<T> add(T tile, float weight, List<String> sides, int ways) {
        if (!(weight > 0 && Float.isFinite(weight))) {
            throw new IllegalArgumentException("The weight of " + tile + " must be above 0 and finite, not " + weight);
        }
        for (int turns = 0; turns < ways; turns++) {
            List<String> turned = new ArrayList<>(sides);
            Collections.rotate(turned, turns);
            tiles.add(new Placed<>(tile, turns));
            edges.add(turned);
            weights.add(weight / ways);
        }
        return this;
    }

    private boolean fit(int tile, int side, int neighbour) {
        return matches(edges.get(tile).get(side), edges.get(neighbour).get((side + 2) % 4));
    }

    private static boolean matches(String edge, String other) {
        if (!edge.endsWith(">") && !edge.endsWith("<")) return edge.equals(other);
        return other.equals(edge.substring(0, edge.length() - 1) + (edge.endsWith(">") ? "<" : ">"));
    }
}
