package dev.basalt.examples.arena.level;

import dev.basalt.math.Rng;
import dev.basalt.procedural.WaveCollapse;
import java.util.BitSet;
import java.util.stream.Stream;

/**
 * The temple's layout, by wave function collapse. Walls run through the middles of cells, so the corners of cells are
 * always free, and one can walk from a corner to the next unless a wall crosses that edge.
 */
record Floorplan(WaveCollapse.Layout<Piece> layout) {
    static final int CELLS = 11;
    static final int MIDDLE = CELLS / 2;

    /** Tries layouts until one has everything and shuts nothing in. */
    static Floorplan draw(long seed) {
        WaveCollapse<Piece> rules = WaveCollapse.<Piece>grid(CELLS, CELLS)
                .border("open")
                .only(MIDDLE, MIDDLE, piece -> piece == Piece.TERRACE)
                .only(MIDDLE, MIDDLE + 2, piece -> piece == Piece.FLOOR)
                .only(MIDDLE, MIDDLE + 3, piece -> piece == Piece.FLOOR);
        for (Piece piece : Piece.values()) {
            rules.turningTile(piece, piece.weight, piece.edge(0), piece.edge(1), piece.edge(2), piece.edge(3));
        }
        Rng rng = new Rng(seed);
        while (true) {
            Floorplan plan = new Floorplan(rules.solve(rng.nextLong()));
            if (plan.isVaried() && plan.isConnected()) return plan;
        }
    }

    private boolean isVaried() {
        return Stream.of(Piece.TREE, Piece.BRAZIER, Piece.CRATES, Piece.URNS, Piece.GATE)
                .allMatch(piece -> layout.cells().stream()
                                .filter(cell -> cell.tile() == piece)
                                .count()
                        >= 3);
    }

    private boolean isConnected() {
        BitSet reached = new BitSet();
        flood(0, 0, reached);
        return reached.cardinality() == (CELLS + 1) * (CELLS + 1);
    }

    /** Spreads from the north-west corner of a cell. */
    private void flood(int column, int row, BitSet reached) {
        if (column < 0 || row < 0 || column > CELLS || row > CELLS || reached.get(row * (CELLS + 1) + column)) return;
        reached.set(row * (CELLS + 1) + column);
        if (!isWalled(column, row, 0)) flood(column + 1, row, reached);
        if (!isWalled(column - 1, row, 0)) flood(column - 1, row, reached);
        if (!isWalled(column, row, 3)) flood(column, row + 1, reached);
        if (!isWalled(column, row - 1, 3)) flood(column, row - 1, reached);
    }

    private boolean isWalled(int column, int row, int side) {
        if (column < 0 || row < 0 || column >= CELLS || row >= CELLS) return false;
        WaveCollapse.Placed<Piece> cell = layout.at(column, row);
        return cell.tile().edge(side - cell.turns()).equals("wall");
    }
}
