package dev.basalt.sprite.internal.tiled;

import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.tilemap.MapObject;
import dev.basalt.tilemap.MapProperties;
import dev.basalt.tilemap.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Reads objects. Each takes what it leaves unsaid from its template, and then from its tile. */
final class ObjectReader {
    private static final List<String> FORMS = List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");

    /** A template's object, whose tile has its id in the map. */
    private record Template(Element object, MapProperties properties) {}

    private final LoadContext map;
    private final Tilesets tilesets;
    private final Map<String, Template> templates = new HashMap<>();
    private long count;

    ObjectReader(LoadContext map, Tilesets tilesets) {
        this.map = map;
        this.tilesets = tilesets;
    }

    /** Reads one of a tile's collision shapes. */
    static MapObject shape(Element element, LoadContext file) {
        return build(element, 0, null, 0, PropertyReader.read(element, file));
    }

    MapObject read(Element own) {
        Element element = own;
        MapProperties properties = PropertyReader.read(own, map);
        if (own.has("template")) {
            Template template = templates.computeIfAbsent(
                    map.resolve(own.text("template", "")), path -> Reading.within(path, () -> template(path)));
            template.object.attributes.forEach(element.attributes::putIfAbsent);
            if (form(own) == null) element.children.addAll(template.object.children);
            properties = properties.over(template.properties);
        }
        int cell = element.cell(element.text("gid", "0"));
        Tile tile = (cell & Tile.ID) == 0 ? null : tilesets.use(cell);
        Tileset owner = tilesets.owner(cell);
        MapObject object = build(
                element,
                cell,
                tile,
                owner == null ? 0 : owner.alignment(),
                tile == null ? properties : properties.over(tile.properties()));
        AssetLimits.check(++count, map.limits().objects(), "objects");
        // A template lets a few bytes stand for any number of points and properties.
        map.reserve(64L * (object.points().size() + object.properties().values().size()));
        return object;
    }

    private Template template(String path) {
        LoadContext file = map.open(path);
        Element root = Markup.parse(file, "template");
        Element object = root.child("object");
        if (object == null) throw root.bad("holds no object");
        Element tileset = root.child("tileset");
        if (tileset != null && object.has("gid")) {
            int cell = object.cell(object.text("gid", ""));
            int id = (cell & Tile.ID)
                    - tileset.integer("firstgid", 1, 1, Tile.ID)
                    + tilesets.firstIdOf(file.resolve(tileset.text("source", "")));
            object.attributes.put("gid", Integer.toUnsignedString((cell & ~Tile.ID) | (id & Tile.ID)));
        }
        object.attributes.keySet().removeAll(List.of("id", "x", "y"));
        return new Template(object, PropertyReader.read(object, file));
    }

    private static @Nullable Element form(Element object) {
        return object.children.stream()
                .filter(child -> FORMS.contains(child.name))
                .findFirst()
                .orElse(null);
    }

    private static MapObject build(
            Element element, int cell, @Nullable Tile tile, int alignment, MapProperties properties) {
        Element form = form(element);
        MapObject.Kind kind = (cell & Tile.ID) != 0
                ? MapObject.Kind.TILE
                : form == null
                        ? MapObject.Kind.RECTANGLE
                        : form.name.equals("capsule")
                                ? MapObject.Kind.ELLIPSE
                                : MapObject.Kind.valueOf(form.name.toUpperCase(Locale.ROOT));
        float width = element.number("width", 0);
        float height = element.number("height", 0);
        return new MapObject(
                element.integer("id", 0, 0, Integer.MAX_VALUE),
                element.text("name", ""),
                element.type().isEmpty() && tile != null ? tile.type() : element.type(),
                kind,
                element.number("x", 0),
                element.number("y", 0),
                width == 0 && tile != null ? tile.place().width() : width,
                height == 0 && tile != null ? tile.place().height() : height,
                element.number("rotation", 0),
                element.flag("visible", true),
                cell,
                kind == MapObject.Kind.TILE ? alignment % 3 / 2f : 0,
                kind == MapObject.Kind.TILE ? Math.floorDiv(alignment, 3) / 2f : 0,
                form == null ? List.of() : points(form),
                form != null && kind == MapObject.Kind.TEXT ? form.text : "",
                properties);
    }

    private static List<Vector2fc> points(Element form) {
        List<Vector2fc> points = new ArrayList<>();
        for (String pair : form.text("points", "").strip().split("\\s+", -1)) {
            if (pair.isEmpty()) continue;
            int comma = pair.indexOf(',');
            if (comma < 0) throw form.bad("each point must be x,y");
            points.add(new Vector2f(
                    form.number("a point's x", pair.substring(0, comma)),
                    form.number("a point's y", pair.substring(comma + 1))));
        }
        return points;
    }
}
