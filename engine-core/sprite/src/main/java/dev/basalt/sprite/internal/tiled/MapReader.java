package dev.basalt.sprite.internal.tiled;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.Color;
import dev.basalt.asset.LoadContext;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.MapObject;
import dev.basalt.tilemap.MapProperties;
import dev.basalt.tilemap.TileMapData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Reads a map's layers. A group hands its own settings down, and is then forgotten. */
final class MapReader {
    private static final int MAX_CELLS_ALONG = 1 << 20;
    private static final MapLayer TOP =
            new MapLayer("", "", true, 0, 0, 1, 1, Color.WHITE, MapProperties.NONE, new MapLayer.Objects(List.of()));

    private final LoadContext file;
    private final Element root;
    private final MapGrid grid;
    private final int width;
    private final int height;
    private final Images images;
    private final Tilesets tilesets;
    private final ObjectReader objects;
    private final List<MapLayer> layers = new ArrayList<>();

    MapReader(LoadContext file) {
        this.file = file;
        root = Markup.parse(file, "map");
        var orientation = MapGrid.Orientation.valueOf(
                root.oneOf("orientation", "orthogonal", "isometric", "staggered", "hexagonal")
                        .toUpperCase(Locale.ROOT));
        // Tiled keeps a render order in every map, and heeds it only in orthogonal ones.
        String order = orientation == MapGrid.Orientation.ORTHOGONAL
                ? root.oneOf("renderorder", "right-down", "right-up", "left-down", "left-up")
                : "";
        int longest = AssetLimits.MAX_TEXTURE_SIDE;
        grid = new MapGrid(
                orientation,
                root.integer("tilewidth", 0, 1, longest),
                root.integer("tileheight", 0, 1, longest),
                orientation == MapGrid.Orientation.HEXAGONAL ? root.integer("hexsidelength", 0, 0, longest) : 0,
                root.oneOf("staggeraxis", "y", "x").equals("x"),
                root.oneOf("staggerindex", "odd", "even").equals("even"),
                order.startsWith("left"),
                order.endsWith("up"));
        width = root.integer("width", -1, 0, MAX_CELLS_ALONG);
        height = root.integer("height", -1, 0, MAX_CELLS_ALONG);
        images = new Images(file);
        tilesets = new Tilesets(root, file, images, grid);
        objects = new ObjectReader(file, tilesets);
    }

    TileMapData read() {
        group(root, TOP);
        return new TileMapData(
                grid,
                width,
                height,
                root.flag("infinite", false),
                root.color("backgroundcolor"),
                root.number("parallaxoriginx", 0),
                root.number("parallaxoriginy", 0),
                layers,
                tilesets.used,
                PropertyReader.read(root, file));
    }

    private void group(Element group, MapLayer around) {
        for (Element child : group.children) {
            switch (child.name) {
                case "group" -> group(child, layer(child, around, TOP.content()));
                case "layer" ->
                    layers.add(layer(child, around, CellReader.read(child, width, height, file, tilesets::use)));
                case "objectgroup" -> layers.add(layer(child, around, objects(child)));
                case "imagelayer" ->
                    layers.add(layer(
                            child,
                            around,
                            new MapLayer.Picture(
                                    images.of(child, PropertyReader.read(child, file), file),
                                    child.flag("repeatx", false),
                                    child.flag("repeaty", false))));
                default -> {}
            }
            AssetLimits.check(
                    layers.size(), Math.min(Short.MAX_VALUE, file.limits().objects()), "layers");
        }
    }

    private MapLayer.Objects objects(Element layer) {
        List<MapObject> found =
                new ArrayList<>(layer.all("object").stream().map(objects::read).toList());
        if (layer.oneOf("draworder", "topdown", "index").equals("topdown")) {
            found.sort(Comparator.comparingDouble(object ->
                    grid.orientation() == MapGrid.Orientation.ISOMETRIC ? object.x() + object.y() : object.y()));
        }
        return new MapLayer.Objects(found);
    }

    private MapLayer layer(Element element, MapLayer around, MapLayer.Content content) {
        Color own = Objects.requireNonNullElse(element.color("tintcolor"), Color.WHITE);
        Color outer = around.tint();
        float opacity = Math.max(0, Math.min(1, element.number("opacity", 1)));
        MapProperties properties = PropertyReader.read(element, file).over(around.properties());
        file.reserve(64L * properties.values().size());
        var layer = new MapLayer(
                element.text("name", ""),
                element.type(),
                around.visible() && element.flag("visible", true),
                around.offsetX() + element.number("offsetx", 0),
                around.offsetY() + element.number("offsety", 0),
                around.parallaxX() * element.number("parallaxx", 1),
                around.parallaxY() * element.number("parallaxy", 1),
                new Color(own.r() * outer.r(), own.g() * outer.g(), own.b() * outer.b(), own.a() * outer.a() * opacity),
                properties,
                content);
        try {
            // A mistake in the properties that the engine reads should fail the load, and not a later frame.
            LayerStyle.of(layer);
        } catch (BasaltException e) {
            throw element.bad(String.valueOf(e.getMessage()));
        }
        return layer;
    }
}
