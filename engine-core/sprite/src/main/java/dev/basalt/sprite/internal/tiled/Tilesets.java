package dev.basalt.sprite.internal.tiled;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.Tile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A map's tilesets, and the tiles that it has been found to use. */
final class Tilesets {
    final Map<Integer, Tile> used = new HashMap<>();

    private final LoadContext map;
    private final Images images;
    private final MapGrid grid;
    private final TreeMap<Integer, Tileset> byFirstId = new TreeMap<>();
    private final Set<Integer> missing = new HashSet<>();

    /** Tilesets that only templates name get ids from the top down, clear of the map's own. */
    private int lowestAdded = Tile.ID + 1;

    Tilesets(Element root, LoadContext map, Images images, MapGrid grid) {
        this.map = map;
        this.images = images;
        this.grid = grid;
        for (Element tileset : root.all("tileset")) {
            int firstId = tileset.integer("firstgid", 1, 1, Tile.ID);
            if (tileset.has("source")) external(firstId, map.resolve(tileset.text("source", "")));
            else byFirstId.put(firstId, new Tileset(firstId, "", tileset, map, images, grid));
        }
    }

    /** Returns the first id of a tileset file, which is added if the map lacks it. */
    int firstIdOf(String path) {
        for (Tileset tileset : byFirstId.values()) {
            if (tileset.path.equals(path)) return tileset.firstId;
        }
        lowestAdded -= 1 << 20;
        if (lowestAdded < Tile.ID / 2) throw new BasaltException("its templates name too many tilesets that it lacks");
        external(lowestAdded, path);
        return lowestAdded;
    }

    /** Notes that a cell is used, and returns its tile. Like Tiled, it leaves a hole for one that has gone. */
    @Nullable
    Tile use(int cell) {
        int id = cell & Tile.ID;
        Tile tile = used.get(id);
        if (tile != null || missing.contains(id)) return tile;
        AssetLimits.check(used.size() + missing.size() + 1L, map.limits().objects(), "different tiles");
        Tileset owner = owner(id);
        if (owner != null) {
            tile = owner.path.isEmpty()
                    ? owner.tile(id - owner.firstId)
                    : Reading.within(owner.path, () -> owner.tile(id - owner.firstId));
        }
        if (tile != null) used.put(id, tile);
        else if (missing.add(id) && missing.size() == 1) {
            map.warn("uses tile " + id + ", which none of its tilesets has; such tiles are not drawn");
        }
        return tile;
    }

    @Nullable
    Tileset owner(int cell) {
        Map.Entry<Integer, Tileset> entry = byFirstId.floorEntry(cell & Tile.ID);
        return entry == null ? null : entry.getValue();
    }

    private void external(int firstId, String path) {
        byFirstId.put(firstId, Reading.within(path, () -> {
            LoadContext file = map.open(path);
            map.reserve(file.bytes().limit());
            return new Tileset(firstId, path, Markup.parse(file, "tileset"), file, images, grid);
        }));
    }
}
