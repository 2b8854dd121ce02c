package dev.basalt.sprite.internal.aseprite;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Flattens the layers of a frame into one image of the whole canvas. */
final class Compositor {
    /** Faces the viewer, and does not glow. */
    private static final int FLAT = Pixels.pack(128, 128, 255, 0);

    /** A cel, or a group with all that is in it. {@code place} is its layer's index moved by its z-index. */
    private record Item(int place, int zIndex, int layer, Document.@Nullable Cel cel) {}

    private final Document document;
    private final LoadContext context;
    private final boolean hasSurface;

    Compositor(Document document, LoadContext context) {
        this.document = document;
        this.context = context;
        hasSurface = document.has(Document.Role.NORMALS) || document.has(Document.Role.GLOW);
    }

    int[] colour(Document.Frame frame) {
        return flatten(frame, EnumSet.of(Document.Role.COLOUR, Document.Role.GLOW));
    }

    /** Returns normals with the share that glows as their alpha, or null if the file has no layer for either. */
    int @Nullable [] surface(Document.Frame frame) {
        if (!hasSurface) return null;
        int[] normals = flatten(frame, EnumSet.of(Document.Role.NORMALS));
        int[] glow = flatten(frame, EnumSet.of(Document.Role.GLOW));
        for (int i = 0; i < normals.length; i++) {
            normals[i] =
                    Pixels.alpha(Blend.NORMAL.apply(Pixels.alpha(FLAT, 255), normals[i], 255), Pixels.alpha(glow[i]));
        }
        return normals;
    }

    private int[] flatten(Document.Frame frame, Set<Document.Role> roles) {
        Map<Integer, List<Item>> byGroup = new HashMap<>();
        for (Document.Cel cel : frame.cels().values()) {
            Document.Layer layer = document.layers.get(cel.layer);
            if (layer.shown() && roles.contains(layer.role())) {
                file(byGroup, new Item(cel.layer + cel.zIndex, cel.zIndex, cel.layer, cel));
            }
        }
        return group(frame, byGroup, -1);
    }

    private void file(Map<Integer, List<Item>> byGroup, Item item) {
        int group = document.composesGroups ? document.layers.get(item.layer).parent() : -1;
        if (group >= 0 && !byGroup.containsKey(group)) file(byGroup, new Item(group, 0, group, null));
        byGroup.computeIfAbsent(group, key -> new ArrayList<>()).add(item);
    }

    private int[] group(Document.Frame frame, Map<Integer, List<Item>> byGroup, int index) {
        context.reserve(4L * document.width * document.height);
        int[] canvas = new int[document.width * document.height];
        List<Item> items = new ArrayList<>(byGroup.getOrDefault(index, List.of()));
        items.sort(Comparator.comparingInt(Item::place).thenComparingInt(Item::zIndex));
        for (Item item : items) {
            Document.Layer layer = document.layers.get(item.layer);
            if (item.cel != null) {
                draw(item.cel, layer, frame.palette(), canvas);
                continue;
            }
            int[] inside = group(frame, byGroup, item.layer);
            for (int i = 0; i < canvas.length; i++) {
                canvas[i] = layer.blend().apply(canvas[i], inside[i], layer.opacity());
            }
        }
        return canvas;
    }

    private void draw(Document.Cel cel, Document.Layer layer, int[] palette, int[] canvas) {
        Document.Grid grid = cel.grid;
        Document.TileMasks masks = grid.masks();
        Document.Tileset tileset = masks == null ? null : document.tilesets.get(layer.tileset());
        if (masks != null && tileset == null) throw new BasaltException("a tilemap's layer has no tileset");
        int left = Math.max(0, cel.x);
        int top = Math.max(0, cel.y);
        int right = (int)
                Math.min(document.width, cel.x + (long) grid.width() * (tileset == null ? 1 : tileset.tileWidth()));
        int bottom = (int)
                Math.min(document.height, cel.y + (long) grid.height() * (tileset == null ? 1 : tileset.tileHeight()));
        if (right <= left || bottom <= top) return;
        // Links and tiles cost a file next to nothing, so the work that they cause counts against its limit.
        context.reserve(4L * (right - left) * (bottom - top));
        int opacity = Pixels.scale(cel.opacity, layer.opacity());
        int transparent = layer.background() ? -1 : document.transparentIndex;
        byte[] pixels = tileset == null ? grid.cells() : tileset.pixels();
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int index = tileset == null || masks == null
                        ? (y - cel.y) * grid.width() + x - cel.x
                        : tilePixel(grid, masks, tileset, x - cel.x, y - cel.y);
                if (index < 0) continue;
                int at = y * document.width + x;
                canvas[at] = layer.blend().apply(canvas[at], pixel(pixels, index, palette, transparent), opacity);
            }
        }
    }

    /** Returns the index of the tileset's pixel that shows at a place in a tilemap, or -1. */
    private static int tilePixel(Document.Grid map, Document.TileMasks masks, Document.Tileset tiles, int x, int y) {
        int width = tiles.tileWidth();
        int height = tiles.tileHeight();
        int cell = littleEndian(map.cells(), y / height * map.width() + x / width, map.cellBytes());
        int id = cell & masks.id();
        if (id < 0 || id >= tiles.count()) return -1;
        int across = (cell & masks.flipX()) != 0 ? width - 1 - x % width : x % width;
        int down = (cell & masks.flipY()) != 0 ? height - 1 - y % height : y % height;
        if ((cell & masks.diagonal()) == 0) return (id * height + down) * width + across;
        return down < width && across < height ? (id * height + across) * width + down : -1;
    }

    private int pixel(byte[] pixels, int index, int[] palette, int transparent) {
        int stored = littleEndian(pixels, index, document.pixelBytes);
        return switch (document.pixelBytes) {
            case Document.INDEXED -> stored == transparent ? 0 : palette[stored];
            case Document.GREY -> Pixels.alpha((stored & 0xff) * 0x010101, stored >> 8);
            default -> stored;
        };
    }

    private static int littleEndian(byte[] bytes, int index, int size) {
        int value = 0;
        for (int i = 0; i < size; i++) value |= (bytes[index * size + i] & 0xff) << (8 * i);
        return value;
    }
}
