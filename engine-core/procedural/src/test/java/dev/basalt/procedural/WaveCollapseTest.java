package dev.basalt.procedural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WaveCollapseTest {
    /** A tile is named by its edges, clockwise from north. */
    private static WaveCollapse<String> grid(int columns, int rows, List<String> tiles, boolean turning) {
        WaveCollapse<String> grid = WaveCollapse.grid(columns, rows);
        for (String tile : tiles) {
            String[] edges = tile.split("");
            if (turning) grid.turningTile(tile, 1, edges[0], edges[1], edges[2], edges[3]);
            if (!turning) grid.tile(tile, 1, edges[0], edges[1], edges[2], edges[3]);
        }
        return grid;
    }

    private static char edge(WaveCollapse.Placed<String> placed, int side) {
        return placed.tile().charAt(Math.floorMod(side - placed.turns(), 4));
    }

    private static void assertEdgesMatch(WaveCollapse.Layout<String> layout) {
        for (int row = 0; row < layout.rows(); row++) {
            for (int column = 0; column < layout.columns(); column++) {
                WaveCollapse.Placed<String> here = layout.at(column, row);
                if (row > 0) assertThat(edge(here, 0)).isEqualTo(edge(layout.at(column, row - 1), 2));
                if (column > 0) assertThat(edge(here, 3)).isEqualTo(edge(layout.at(column - 1, row), 1));
            }
        }
    }

    private static boolean bruteForce(List<String> tiles, String[] cells, int columns, int next) {
        if (next == cells.length) return true;
        for (String tile : tiles) {
            cells[next] = tile;
            boolean fits = (next < columns || cells[next - columns].charAt(2) == tile.charAt(0))
                    && (next % columns == 0 || cells[next - 1].charAt(1) == tile.charAt(3));
            if (fits && bruteForce(tiles, cells, columns, next + 1)) return true;
        }
        return false;
    }

    @Test
    void findsALayoutExactlyWhenBruteForceDoes() {
        Random random = new Random(1);
        int solved = 0;
        for (int round = 0; round < 400; round++) {
            List<String> tiles = Stream.generate(() ->
                            random.ints(4, 0, 4).mapToObj(Integer::toString).collect(Collectors.joining()))
                    .limit(round % 50 == 0 ? 70 : 10)
                    .toList();
            WaveCollapse<String> grid = grid(5, 4, tiles, false);
            if (bruteForce(tiles, new String[20], 5, 0)) {
                assertEdgesMatch(grid.solve(round));
                solved++;
            } else {
                assertThatThrownBy(() -> grid.solve(1)).hasMessageStartingWith("No layout is possible");
            }
        }
        assertThat(solved).isBetween(100, 350);
    }

    @Test
    void keepsToItsBorderAndLimitsAndToItsSeed() {
        WaveCollapse<String> roads = grid(60, 40, List.of("....", "r.r.", "rr..", "rrrr"), true)
                .border(".")
                .only(7, 9, "rrrr"::equals);
        WaveCollapse.Layout<String> layout = roads.solve(5);
        assertEdgesMatch(layout);
        assertThat(layout.at(7, 9).tile()).isEqualTo("rrrr");
        for (int row = 0; row < 40; row++) {
            assertThat(edge(layout.at(59, row), 1)).isEqualTo('.');
        }
        assertThat(roads.solve(5)).isEqualTo(layout).isNotEqualTo(roads.solve(6));
    }

    @Test
    void choosesByWeightAndPairsOneSidedEdges() {
        WaveCollapse.Layout<String> free = WaveCollapse.<String>grid(100, 100)
                .tile("common", 3, "a", "a", "a", "a")
                .tile("rare", 1, "a", "a", "a", "a")
                .solve(1);
        assertThat(free.cells()).filteredOn(cell -> cell.tile().equals("rare")).hasSizeBetween(2350, 2650);
        assertThat(WaveCollapse.<String>grid(2, 1)
                        .tile("t", 1, "a", "b>", "a", "b<")
                        .solve(1)
                        .cells())
                .hasSize(2);
        assertThatThrownBy(() -> WaveCollapse.<String>grid(2, 1)
                        .tile("t", 1, "a", "b>", "a", "b>")
                        .solve(1))
                .hasMessageContaining("row 0");
    }

    /** Dominoes cannot cover an odd number of cells, but no local search can see that. */
    @Test
    void givesUpOnAHopelessSearchRatherThanHanging() {
        assertThatThrownBy(() -> grid(21, 21, List.of("d..."), true).border(".").solve(1))
                .isInstanceOfSatisfying(
                        WaveCollapse.Contradiction.class,
                        found -> assertThat(found.proven()).isFalse())
                .hasMessageContaining("no tile fits column");
    }
}
