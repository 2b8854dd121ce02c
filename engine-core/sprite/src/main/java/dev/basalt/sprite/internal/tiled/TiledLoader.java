package dev.basalt.sprite.internal.tiled;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.LoadContext;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.TileMapData;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Loads a map. One that ends in {@code .json} is known by its content, since most such files are not maps. */
public final class TiledLoader implements AssetLoader<TileMapData> {
    private static final int GLANCE_BYTES = 16 << 10;

    @Override
    public Class<TileMapData> type() {
        return TileMapData.class;
    }

    @Override
    public Set<String> extensions() {
        return Set.of("tmx", "tmj");
    }

    @Override
    public String kind() {
        return "tiled";
    }

    @Override
    public boolean recognizes(ByteBuffer content) {
        int length = Math.min(content.limit(), GLANCE_BYTES);
        String head = glance(content.slice(0, length)).stripLeading();
        if (head.startsWith("<")) return head.contains("<map") && head.contains("tilewidth");
        if (!head.startsWith("{")) return false;
        // Tiled sorts its keys, which puts the layers near the start and the tile size near the end.
        String ends = head + glance(content.slice(content.limit() - length, length));
        return ends.contains("\"layers\"") && ends.contains("\"tilewidth\"");
    }

    /** Keeps the ASCII alone, which drops byte-order marks and the zeros of UTF-16. */
    private static String glance(ByteBuffer bytes) {
        var text = new StringBuilder();
        while (bytes.hasRemaining()) {
            byte next = bytes.get();
            if (next > 0) text.append((char) next);
        }
        return text.toString();
    }

    @Override
    public TileMapData load(LoadContext context) {
        return new MapReader(context).read();
    }

    @Override
    public long byteSize(TileMapData map) {
        long bytes = 256L * map.tiles().size();
        for (MapLayer layer : map.layers()) {
            if (layer.content() instanceof MapLayer.Cells cells) {
                bytes += 4L
                        * MapLayer.Chunk.SIDE
                        * MapLayer.Chunk.SIDE
                        * cells.chunks().size();
            }
            if (layer.content() instanceof MapLayer.Objects objects) {
                bytes += 256L * objects.objects().size();
            }
        }
        return bytes;
    }

    @Override
    public Map<String, Object> facts(Asset<TileMapData> asset, AssetManager assets) {
        TileMapData map = assets.load(asset);
        long[] tiles = {0};
        for (MapLayer layer : map.layers()) {
            if (layer.content() instanceof MapLayer.Cells cells) cells.forEach((column, row, cell) -> tiles[0]++);
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("width", map.width());
        facts.put("height", map.height());
        facts.put("layers", map.layers().size());
        facts.put("tiles", tiles[0]);
        return facts;
    }
}
