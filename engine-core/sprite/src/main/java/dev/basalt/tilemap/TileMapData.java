package dev.basalt.tilemap;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A map from Tiled, with its tilesets and templates read in.
 *
 * @param width in cells; an infinite map may go beyond it on any side
 * @param parallaxX the point of the picture at whose sight all layers line up
 * @param layers from the bottom one, with groups flattened
 * @param tiles those that the map uses, by their id in it
 */
public record TileMapData(
        MapGrid grid,
        int width,
        int height,
        boolean infinite,
        @Nullable Color background,
        float parallaxX,
        float parallaxY,
        List<MapLayer> layers,
        Map<Integer, Tile> tiles,
        MapProperties properties) {
    /** Copies the collections. */
    public TileMapData {
        layers = List.copyOf(layers);
        tiles = Collections.unmodifiableMap(new TreeMap<>(tiles));
    }

    /** Returns a handle to a map in TMX or JSON. */
    public static Asset<TileMapData> asset(String path) {
        return Asset.of(TileMapData.class, path);
    }

    /** Returns the tile of a cell or a tile object, or null for an empty one. */
    public @Nullable Tile tile(int cell) {
        return tiles.get(cell & Tile.ID);
    }

    /**
     * Returns the first layer of a name.
     *
     * @throws NoSuchElementException if there is none
     */
    public MapLayer layer(String name) {
        for (MapLayer layer : layers) {
            if (layer.name().equals(name)) return layer;
        }
        throw new NoSuchElementException("The map has no layer called '" + name + "'. Its layers include "
                + layers.stream().map(MapLayer::name).limit(50).toList());
    }
}
