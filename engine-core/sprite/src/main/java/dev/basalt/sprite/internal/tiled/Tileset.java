package dev.basalt.sprite.internal.tiled;

import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.sprite.PixelRect;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.MapImage;
import dev.basalt.tilemap.MapObject;
import dev.basalt.tilemap.MapProperties;
import dev.basalt.tilemap.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tileset, cut from one image or collected from many, whose tiles are made as they are asked for. */
final class Tileset {
    private static final int MAX_SIDE = AssetLimits.MAX_TEXTURE_SIDE;
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    final int firstId;

    /** Empty for one that is embedded in the map. */
    final String path;

    private final Element element;
    private final LoadContext file;
    private final Images images;
    private final MapGrid grid;
    private final MapProperties properties;
    private final Map<Integer, Element> described = new HashMap<>();

    Tileset(int firstId, String path, Element element, LoadContext file, Images images, MapGrid grid) {
        this.firstId = firstId;
        this.path = path;
        this.element = element;
        this.file = file;
        this.images = images;
        this.grid = grid;
        properties = PropertyReader.read(element, file);
        for (Element tile : element.all("tile")) described.put(tile.integer("id", -1, 0, Tile.ID), tile);
    }

    /** Where a tile object's point is in its picture: the column of three is this modulo 3, and the row this over 3. */
    int alignment() {
        int index = ALIGNMENTS.indexOf(element.text("objectalignment", ""));
        return index >= 0
                ? index
                : ALIGNMENTS.indexOf(grid.orientation() == MapGrid.Orientation.ISOMETRIC ? "bottom" : "bottomleft");
    }

    /** Returns null if the tileset has no such tile. */
    @Nullable
    Tile tile(int id) {
        MapImage image = image(id);
        if (image == null) return null;
        Element tile = described.getOrDefault(id, new Element("tile", 0));
        List<Tile.Step> steps = new ArrayList<>();
        Element animation = tile.child("animation");
        for (Element frame : animation == null ? List.<Element>of() : animation.all("frame")) {
            MapImage shown = image(frame.integer("tileid", -1, 0, Tile.ID));
            if (shown == null) throw frame.bad("shows a tile that the tileset does not have");
            steps.add(new Tile.Step(shown, frame.integer("duration", -1, 0, Integer.MAX_VALUE)));
        }
        Element group = tile.child("objectgroup");
        List<MapObject> shapes = group == null
                ? List.of()
                : group.all("object").stream()
                        .map(shape -> ObjectReader.shape(shape, file))
                        .toList();
        return new Tile(tile.type(), image, place(image.texels()), steps, shapes, PropertyReader.read(tile, file));
    }

    private PixelRect place(PixelRect texels) {
        int width = texels.width();
        int height = texels.height();
        int slackX = 0;
        int slackY = 0;
        if (element.text("tilerendersize", "").equals("grid")) {
            boolean keepsShape = element.text("fillmode", "").equals("preserve-aspect-fit");
            float scale = Math.min((float) grid.tileWidth() / width, (float) grid.tileHeight() / height);
            width = keepsShape ? Math.round(width * scale) : grid.tileWidth();
            height = keepsShape ? Math.round(height * scale) : grid.tileHeight();
            slackX = (grid.tileWidth() - width) / 2;
            slackY = (grid.tileHeight() - height) / 2;
        }
        Element offset = element.child("tileoffset");
        int x = offset == null ? 0 : offset.integer("x", 0, -MAX_SIDE, MAX_SIDE);
        int y = offset == null ? 0 : offset.integer("y", 0, -MAX_SIDE, MAX_SIDE);
        return new PixelRect(x + slackX, y - slackY - height, width, height);
    }

    private @Nullable MapImage image(int id) {
        MapImage sheet = images.of(element, properties, file);
        if (sheet == null) return ownImage(described.get(id));
        int width = element.integer("tilewidth", 0, 1, MAX_SIDE);
        int height = element.integer("tileheight", 0, 1, MAX_SIDE);
        int margin = element.integer("margin", 0, 0, MAX_SIDE);
        int spacing = element.integer("spacing", 0, 0, MAX_SIDE);
        int fitting = (sheet.texels().width() - margin + spacing) / (width + spacing);
        // The ids in the map were given for the columns that the image had when it was saved.
        int stated = element.integer("columns", 0, 0, MAX_SIDE);
        int columns = stated > 0 ? stated : fitting;
        if (fitting <= 0 || id % columns >= fitting) return null;
        long top = margin + (long) (id / columns) * (height + spacing);
        if (top + height > sheet.texels().height()) return null;
        return new MapImage(
                sheet.texture(),
                sheet.normals(),
                new PixelRect(margin + id % columns * (width + spacing), (int) top, width, height));
    }

    private @Nullable MapImage ownImage(@Nullable Element tile) {
        MapImage whole = tile == null ? null : images.of(tile, PropertyReader.read(tile, file), file);
        if (tile == null || whole == null) return null;
        int x = tile.integer("x", 0, 0, whole.texels().width() - 1);
        int y = tile.integer("y", 0, 0, whole.texels().height() - 1);
        int width = whole.texels().width() - x;
        int height = whole.texels().height() - y;
        return new MapImage(
                whole.texture(),
                whole.normals(),
                new PixelRect(
                        x,
                        y,
                        Math.min(width, tile.integer("width", width, 1, MAX_SIDE)),
                        Math.min(height, tile.integer("height", height, 1, MAX_SIDE))));
    }
}
