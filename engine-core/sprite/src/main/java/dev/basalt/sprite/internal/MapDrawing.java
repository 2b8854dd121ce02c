package dev.basalt.sprite.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.internal.tiled.LayerStyle;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.Tile;
import dev.basalt.tilemap.TileMap;
import dev.basalt.tilemap.TileMapData;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What drawing needs to know of one map, worked out once. */
final class MapDrawing {
    private static final int SIDE = MapLayer.Chunk.SIDE;

    /**
     * @param textures those to draw in turn, so that each is one batch; empty where tiles overlap and so have an order
     * @param margin how many pixels its tiles may reach beyond their cells
     */
    record Layer(MapLayer data, LayerStyle style, int order, List<Asset<TextureData>> textures, int margin) {}

    final TileMapData map;
    final List<Layer> layers = new ArrayList<>();

    private final MapSpace wall;
    private final MapSpace ground;
    private final Int2ObjectOpenHashMap<Tile> tiles;
    private final List<MapLayer.Chunk> band = new ArrayList<>();

    MapDrawing(TileMapData map) {
        this.map = map;
        wall = new MapSpace(map.grid(), TileMap.Plane.WALL);
        ground = new MapSpace(map.grid(), TileMap.Plane.GROUND);
        tiles = new Int2ObjectOpenHashMap<>(map.tiles());
        for (MapLayer layer : map.layers()) layers.add(survey(layer, MapSpace.orderOf(map, layers.size())));
    }

    MapSpace space(TileMap.Plane plane) {
        return plane == TileMap.Plane.GROUND ? ground : wall;
    }

    @Nullable
    Tile tile(int cell) {
        return tiles.get(cell & Tile.ID);
    }

    private Layer survey(MapLayer layer, int order) {
        IntSet used = new IntLinkedOpenHashSet();
        if (layer.content() instanceof MapLayer.Cells cells) {
            cells.forEach((column, row, cell) -> used.add(cell & Tile.ID));
        }
        MapGrid grid = map.grid();
        var whole = new PixelRect(0, -grid.tileHeight(), grid.tileWidth(), grid.tileHeight());
        boolean overlaps = grid.orientation() != MapGrid.Orientation.ORTHOGONAL;
        Set<Asset<TextureData>> textures = new LinkedHashSet<>();
        int margin = 0;
        for (int id : used.toIntArray()) {
            Tile tile = tiles.get(id);
            if (tile == null) continue;
            PixelRect place = tile.place();
            overlaps |= !place.equals(whole);
            margin = Math.max(
                    margin,
                    Math.max(place.width(), place.height())
                            + Math.abs(place.x())
                            + Math.abs(place.y() + place.height()));
            textures.add(tile.image().texture());
            tile.animation().forEach(step -> textures.add(step.image().texture()));
        }
        return new Layer(
                layer,
                LayerStyle.of(layer),
                order,
                overlaps || textures.size() > 8 ? List.of() : List.copyOf(textures),
                margin);
    }

    /** Receives the cells of the chunks in view. */
    interface Cells {
        void draw(float left, float bottom, int cell, Tile tile);
    }

    /** Goes through the chunks that the painter sees, in the order in which Tiled would draw their cells. */
    void visit(Layer layer, List<MapLayer.Chunk> chunks, Painter view, Cells into) {
        MapGrid grid = map.grid();
        band.clear();
        for (int i = 0; i < chunks.size(); i++) {
            MapLayer.Chunk chunk = chunks.get(grid.drawsUpwards() ? chunks.size() - 1 - i : i);
            if (sees(view, chunk, layer.margin)) band.add(chunk);
        }
        // Shifted columns lie half a cell lower, so they follow the rest of their row.
        boolean zigzag = grid.staggersColumns()
                && (grid.orientation() == MapGrid.Orientation.STAGGERED
                        || grid.orientation() == MapGrid.Orientation.HEXAGONAL);
        for (int first = 0, end; first < band.size(); first = end) {
            end = first;
            while (end < band.size() && band.get(end).row() == band.get(first).row()) end++;
            for (int line = 0; line < SIDE; line++) {
                int down = grid.drawsUpwards() ? SIDE - 1 - line : line;
                if (zigzag) row(first, end, down, grid.staggersEven() ? 1 : 0, 2, into);
                row(first, end, down, zigzag && !grid.staggersEven() ? 1 : 0, zigzag ? 2 : 1, into);
            }
        }
    }

    private void row(int first, int end, int down, int start, int step, Cells into) {
        MapGrid grid = map.grid();
        for (int i = first; i < end; i++) {
            MapLayer.Chunk chunk = band.get(grid.drawsLeftwards() == grid.drawsUpwards() ? i : end - 1 - (i - first));
            for (int k = start; k < SIDE; k += step) {
                int across = grid.drawsLeftwards() ? SIDE - 1 - k : k;
                int cell = chunk.get(across, down);
                Tile tile = cell == 0 ? null : tile(cell);
                if (tile == null) continue;
                int column = chunk.column() + across;
                int row = chunk.row() + down;
                into.draw(grid.left(column, row), grid.top(column, row) + grid.tileHeight(), cell, tile);
            }
        }
    }

    private boolean sees(Painter view, MapLayer.Chunk chunk, int margin) {
        MapGrid grid = map.grid();
        int lastColumn = chunk.column() + SIDE - 1;
        int lastRow = chunk.row() + SIDE - 1;
        float slack = margin + Math.max(grid.tileWidth(), grid.tileHeight());
        float left = grid.left(chunk.column(), lastRow) - slack;
        float top = grid.top(chunk.column(), chunk.row()) - slack;
        return view.sees(
                left,
                top,
                grid.left(lastColumn, chunk.row()) + slack - left,
                grid.top(lastColumn, lastRow) + slack - top);
    }
}
