package dev.basalt.tilemap;

import dev.basalt.asset.Color;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer, with the visibility, offset, parallax, tint and properties of the groups around it worked in.
 *
 * @param type its class, or an empty string
 * @param offsetX in pixels, with y running down
 * @param tint with the opacity as its alpha
 */
public record MapLayer(
        String name,
        String type,
        boolean visible,
        float offsetX,
        float offsetY,
        float parallaxX,
        float parallaxY,
        Color tint,
        MapProperties properties,
        Content content) {
    /** What a layer holds. */
    public sealed interface Content permits Cells, Objects, Picture {}

    /** Objects in the order in which they are drawn. */
    public record Objects(List<MapObject> objects) implements Content {
        /** Copies the list. */
        public Objects {
            objects = List.copyOf(objects);
        }
    }

    /** One image, if the layer has been given any. */
    public record Picture(@Nullable MapImage image, boolean repeatX, boolean repeatY) implements Content {}

    /** A square of cells, some of which are not empty. Its column and row are those of its first cell. */
    public static final class Chunk {
        /** The cells along a side. */
        public static final int SIDE = 16;

        private final int column;
        private final int row;
        private final int[] cells;

        /** Copies cells that are given row by row. The column and the row must be multiples of {@link #SIDE}. */
        public Chunk(int column, int row, int[] cells) {
            if (column % SIDE != 0 || row % SIDE != 0 || cells.length != SIDE * SIDE) {
                throw new IllegalArgumentException(
                        "a chunk has " + SIDE + "x" + SIDE + " cells and starts at a multiple of that");
            }
            this.column = column;
            this.row = row;
            this.cells = cells.clone();
        }

        /** Returns its first column. */
        public int column() {
            return column;
        }

        /** Returns its first row. */
        public int row() {
            return row;
        }

        /** Returns a cell by its place in the chunk. */
        public int get(int across, int down) {
            return cells[down * SIDE + across];
        }
    }

    /** Tiles. A cell is 0 if empty, or a tile's id with the flip bits of {@link Tile}. Chunks are ordered row by row. */
    public record Cells(List<Chunk> chunks) implements Content {
        /** Sorts the chunks. */
        public Cells {
            chunks = chunks.stream()
                    .sorted(Comparator.comparingInt(Chunk::row).thenComparingInt(Chunk::column))
                    .toList();
        }

        /** Receives cells. */
        @FunctionalInterface
        public interface Visitor {
            /** Receives one that is not empty. */
            void visit(int column, int row, int cell);
        }

        /** Visits every cell that is not empty, chunk by chunk. */
        public void forEach(Visitor visitor) {
            for (Chunk chunk : chunks) {
                for (int i = 0; i < chunk.cells.length; i++) {
                    if (chunk.cells[i] != 0) {
                        visitor.visit(chunk.column + i % Chunk.SIDE, chunk.row + i / Chunk.SIDE, chunk.cells[i]);
                    }
                }
            }
        }

        /** Returns a cell. Those of an infinite map may have negative places. */
        public int get(int column, int row) {
            int across = Math.floorMod(column, Chunk.SIDE);
            int down = Math.floorMod(row, Chunk.SIDE);
            for (int low = 0, high = chunks.size() - 1; low <= high; ) {
                int middle = (low + high) >>> 1;
                Chunk chunk = chunks.get(middle);
                int order = chunk.row != row - down
                        ? Integer.compare(chunk.row, row - down)
                        : Integer.compare(chunk.column, column - across);
                if (order == 0) return chunk.get(across, down);
                if (order < 0) low = middle + 1;
                else high = middle - 1;
            }
            return 0;
        }
    }
}
