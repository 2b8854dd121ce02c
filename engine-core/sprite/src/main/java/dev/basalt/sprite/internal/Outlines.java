package dev.basalt.sprite.internal;

import dev.basalt.asset.AssetLimits;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.sprite.PixelRect;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.MapObject;
import dev.basalt.tilemap.MapProperties;
import dev.basalt.tilemap.Tile;
import dev.basalt.tilemap.TileMapData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;

/**
 * Turns a solid layer into convex pieces, in pixels of the map's picture. Rectangles of one surface that share a whole edge
 * are joined, first into rows and then into blocks, so that a level has few colliders.
 */
final class Outlines {
    private static final int ELLIPSE_CORNERS = 16;

    /** In pixels. Physics refuses a shape that has collapsed. */
    private static final float THINNEST = 0.25f;

    /** Finding ears takes cubic time at worst. */
    private static final int MAX_CORNERS = 1024;

    /** The collider's settings, from the properties of a shape, its tile or object, and its layer. */
    record Surface(boolean oneWay, boolean trigger, float friction, float restitution, int layers, int object) {
        static Surface of(MapProperties given, int object) {
            Collider usual = new Collider();
            return new Surface(
                    given.flag("oneWay", false),
                    given.flag("trigger", false),
                    given.number("friction", usual.friction()),
                    given.number("restitution", usual.restitution()),
                    given.integer("collisionLayers", usual.layers()),
                    object);
        }

        Collider collider(Shape shape) {
            return Collider.of(shape)
                    .oneWay(oneWay)
                    .trigger(trigger)
                    .friction(friction)
                    .restitution(restitution)
                    .layers(layers);
        }
    }

    /** A box is one whose edges lie along the entity's axes. */
    record Convex(List<Vector2f> corners, boolean box, Surface surface) {}

    /** In the coordinates of objects, in which an isometric cell is a square too. */
    private record Block(float left, float top, float right, float bottom) {
        Block transposed() {
            return new Block(top, left, bottom, right);
        }
    }

    private final TileMapData map;
    private final MapSpace space;
    private final Map<Surface, List<Block>> blocks = new LinkedHashMap<>();
    private final List<Convex> pieces = new ArrayList<>();
    private final Map<Integer, Surface> wholeTiles = new HashMap<>();

    Outlines(TileMapData map, MapSpace space) {
        this.map = map;
        this.space = space;
    }

    void addCell(int column, int row, int cell, MapProperties layer) {
        Tile tile = map.tile(cell);
        if (tile == null || !tile.properties().flag("solid", true)) return;
        MapGrid grid = map.grid();
        float left = grid.left(column, row);
        float top = grid.top(column, row);
        if (!tile.shapes().isEmpty()) {
            PixelRect place = tile.place();
            boolean swaps = (cell & Tile.FLIP_DIAGONAL) != 0 && grid.orientation() != MapGrid.Orientation.HEXAGONAL;
            float width = swaps ? place.height() : place.width();
            float height = swaps ? place.width() : place.height();
            float bottom = top + grid.tileHeight() + place.y() + place.height();
            addShapes(
                    tile,
                    cell,
                    swaps,
                    layer,
                    0,
                    share -> share.set(left + place.x() + share.x * width, bottom + (share.y - 1) * height));
            return;
        }
        Surface surface = wholeTiles.computeIfAbsent(
                cell & Tile.ID, id -> Surface.of(tile.properties().over(layer), 0));
        float side = grid.tileHeight();
        switch (grid.orientation()) {
            case ORTHOGONAL -> add(new Block(left, top, left + grid.tileWidth(), top + side), surface);
            case ISOMETRIC -> add(new Block(column * side, row * side, (column + 1) * side, (row + 1) * side), surface);
            case STAGGERED, HEXAGONAL -> addPolygon(hexagon(left, top), surface);
        }
    }

    void addObject(MapObject object, MapProperties layer) {
        MapProperties given = object.properties().over(layer);
        if (!given.flag("solid", true)) return;
        Tile tile = map.tile(object.cell());
        UnaryOperator<Vector2f> ofTile = share -> space.pointOf(
                object, (share.x - object.alignX()) * object.width(), (share.y - object.alignY()) * object.height());
        if (tile != null && !tile.shapes().isEmpty()) addShapes(tile, object.cell(), false, given, object.id(), ofTile);
        else if (tile != null) {
            addPolygon(corners(1, 1).stream().map(ofTile).toList(), Surface.of(given, object.id()));
        } else addOutline(object, Surface.of(given, object.id()), point -> space.pointOf(object, point.x, point.y));
    }

    List<Convex> finish() {
        blocks.forEach((surface, all) -> {
            List<Block> rows = join(all);
            // One-way platforms that lie on each other must each keep their top.
            List<Block> joined = surface.oneWay
                    ? rows
                    : join(rows.stream().map(Block::transposed).toList()).stream()
                            .map(Block::transposed)
                            .toList();
            for (Block block : joined) {
                pieces.add(new Convex(
                        List.of(
                                space.project(block.left, block.top),
                                space.project(block.right, block.top),
                                space.project(block.right, block.bottom),
                                space.project(block.left, block.bottom)),
                        true,
                        surface));
            }
        });
        return pieces;
    }

    /** {@code place} turns shares of the tile's flipped picture into the map's. */
    private void addShapes(
            Tile tile, int cell, boolean swaps, MapProperties around, int object, UnaryOperator<Vector2f> place) {
        PixelRect size = tile.image().texels();
        for (MapObject shape : tile.shapes()) {
            addOutline(
                    shape,
                    Surface.of(
                            shape.properties()
                                    .over(object == 0 ? tile.properties().over(around) : around),
                            object),
                    point -> {
                        Vector2f share = MapSpace.turn(point, shape.degrees())
                                .add(shape.x(), shape.y())
                                .div(size.width(), size.height());
                        if (swaps) share.set(share.y, share.x);
                        return place.apply(share.set(
                                (cell & Tile.FLIP_X) != 0 ? 1 - share.x : share.x,
                                (cell & Tile.FLIP_Y) != 0 ? 1 - share.y : share.y));
                    });
        }
    }

    private void addOutline(MapObject shape, Surface surface, UnaryOperator<Vector2f> place) {
        List<Vector2f> points = switch (shape.kind()) {
            case RECTANGLE -> corners(shape.width(), shape.height());
            case ELLIPSE ->
                IntStream.range(0, ELLIPSE_CORNERS)
                        .mapToObj(i -> MapSpace.turn(new Vector2f(1, 0), 360f * i / ELLIPSE_CORNERS)
                                .add(1, 1)
                                .mul(shape.width() / 2, shape.height() / 2))
                        .toList();
            default -> shape.points().stream().map(Vector2f::new).toList();
        };
        points = points.stream().map(place).toList();
        if (shape.kind() != MapObject.Kind.POLYLINE) {
            addPolygon(points, surface);
            return;
        }
        for (int i = 1; i < points.size(); i++) {
            Vector2f from = points.get(i - 1);
            Vector2f to = points.get(i);
            if (from.distance(to) < THINNEST) continue;
            Vector2f aside = new Vector2f(from.y - to.y, to.x - from.x).normalize(0.5f);
            addPolygon(
                    List.of(
                            new Vector2f(from).add(aside),
                            new Vector2f(to).add(aside),
                            new Vector2f(to).sub(aside),
                            new Vector2f(from).sub(aside)),
                    surface);
        }
    }

    private void addPolygon(List<Vector2f> outline, Surface surface) {
        AssetLimits.check(outline.size(), MAX_CORNERS, "corners in a solid polygon");
        if (outline.size() == 4
                && !map.grid().hasDiamonds()
                && IntStream.range(0, 4)
                        .allMatch(i -> outline.get(i).x == outline.get((i + 1) % 4).x
                                || outline.get(i).y == outline.get((i + 1) % 4).y)) {
            Vector2f least = new Vector2f(outline.get(0)).min(outline.get(2));
            Vector2f most = new Vector2f(outline.get(0)).max(outline.get(2));
            if (Math.min(most.x - least.x, most.y - least.y) >= THINNEST) {
                add(new Block(least.x, least.y, most.x, most.y), surface);
            }
            return;
        }
        for (List<Vector2f> part : Polygons.convexParts(outline)) {
            if (Polygons.thickness(part) >= THINNEST) pieces.add(new Convex(part, false, surface));
        }
    }

    private void add(Block block, Surface surface) {
        blocks.computeIfAbsent(surface, key -> new ArrayList<>()).add(block);
    }

    /** Joins those that have the same top and bottom, and touch. */
    private static List<Block> join(List<Block> all) {
        List<Block> joined = new ArrayList<>();
        for (Block next : all.stream()
                .sorted(Comparator.comparingDouble(Block::top)
                        .thenComparingDouble(Block::bottom)
                        .thenComparingDouble(Block::left))
                .toList()) {
            Block last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last == null || last.top != next.top || last.bottom != next.bottom || last.right < next.left) {
                joined.add(next);
            } else {
                joined.set(
                        joined.size() - 1,
                        new Block(last.left, last.top, Math.max(last.right, next.right), last.bottom));
            }
        }
        return joined;
    }

    private static List<Vector2f> corners(float width, float height) {
        return List.of(
                new Vector2f(0, 0), new Vector2f(width, 0), new Vector2f(width, height), new Vector2f(0, height));
    }

    /** With straight edges of no length it is a diamond. */
    private List<Vector2f> hexagon(float left, float top) {
        MapGrid grid = map.grid();
        float pointed = grid.staggersColumns() ? grid.tileWidth() : grid.tileHeight();
        float flat = grid.staggersColumns() ? grid.tileHeight() : grid.tileWidth();
        float shoulder = (pointed - grid.hexSide()) / 2;
        return Stream.of(
                        new Vector2f(flat / 2, 0),
                        new Vector2f(flat, shoulder),
                        new Vector2f(flat, pointed - shoulder),
                        new Vector2f(flat / 2, pointed),
                        new Vector2f(0, pointed - shoulder),
                        new Vector2f(0, shoulder))
                .map(corner -> (grid.staggersColumns() ? corner.set(corner.y, corner.x) : corner).add(left, top))
                .distinct()
                .toList();
    }
}
