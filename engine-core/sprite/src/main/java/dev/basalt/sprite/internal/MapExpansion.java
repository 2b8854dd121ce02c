package dev.basalt.sprite.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.physics.Shape;
import dev.basalt.sprite.PixelScale;
import dev.basalt.sprite.internal.tiled.LayerStyle;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.MapObject;
import dev.basalt.tilemap.MapPart;
import dev.basalt.tilemap.MapSpawners;
import dev.basalt.tilemap.TileMap;
import dev.basalt.tilemap.TileMapData;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Spawns a map's colliders and objects, in the file's order. */
final class MapExpansion {
    private final World world;
    private final long root;
    private final TileMap settings;
    private final TileMapData map;
    private final MapSpace space;
    private final float metresPerPixel;

    MapExpansion(World world, long root, TileMap settings, TileMapData map) {
        this.world = world;
        this.root = root;
        this.settings = settings;
        this.map = map;
        space = new MapSpace(map.grid(), settings.plane());
        metresPerPixel = 1 / world.resource(PixelScale.class).pixelsPerMeter();
    }

    void spawn() {
        // Colliders come first, so that a spawner finds the level there.
        for (MapLayer layer : map.layers()) {
            if (LayerStyle.of(layer).solid()) colliders(layer);
        }
        for (int i = 0; i < map.layers().size(); i++) {
            if (!(map.layers().get(i).content() instanceof MapLayer.Objects content)) continue;
            for (int k = 0; k < content.objects().size(); k++) {
                object(i, k, content.objects().get(k));
            }
        }
    }

    private void colliders(MapLayer layer) {
        var outlines = new Outlines(map, space);
        if (layer.content() instanceof MapLayer.Cells cells) {
            cells.forEach((column, row, cell) -> outlines.addCell(column, row, cell, layer.properties()));
        }
        if (layer.content() instanceof MapLayer.Objects content) {
            for (MapObject object : content.objects()) {
                if (world.resource(MapSpawners.class).find(object.type()) == null) {
                    outlines.addObject(object, layer.properties());
                }
            }
        }
        float thickness = settings.thickness();
        float middle = LayerStyle.of(layer).depth() + (space.onGround ? thickness / 2 : 0);
        for (Outlines.Convex piece : outlines.finish()) {
            List<Vector3f> corners = piece.corners().stream()
                    .map(corner -> local(layer, corner, middle))
                    .toList();
            Vector3f least = new Vector3f(corners.get(0));
            Vector3f most = new Vector3f(least);
            for (Vector3f corner : corners) {
                least.min(corner);
                most.max(corner);
            }
            Vector3f centre = new Vector3f(least).add(most).mul(0.5f);
            Vector3f size = most.sub(least).add(space.out.mul(thickness, new Vector3f()));
            Shape shape = piece.box() ? Shape.box(size.x, size.y, size.z) : prism(corners, centre, thickness);
            world.spawn(
                    Transform.at(centre),
                    new Parent(root),
                    new MapPart(root, piece.surface().object()),
                    piece.surface().collider(shape));
        }
    }

    private Shape prism(List<Vector3f> corners, Vector3fc centre, float thickness) {
        float[] points = new float[6 * corners.size()];
        for (int i = 0; i < 2 * corners.size(); i++) {
            Vector3f point = space.out
                    .mul(i % 2 == 0 ? thickness / 2 : -thickness / 2, new Vector3f())
                    .add(corners.get(i / 2))
                    .sub(centre);
            for (int axis = 0; axis < 3; axis++) points[3 * i + axis] = point.get(axis);
        }
        return Shape.hull(points);
    }

    private void object(int layerIndex, int index, MapObject object) {
        MapLayer layer = map.layers().get(layerIndex);
        boolean isTile = object.kind() == MapObject.Kind.TILE;
        Vector2f point = switch (object.kind()) {
            case TILE ->
                space.pointOf(
                        object, (0.5f - object.alignX()) * object.width(), (1 - object.alignY()) * object.height());
            case RECTANGLE, ELLIPSE, TEXT -> space.pointOf(object, object.width() / 2, object.height() / 2);
            default -> space.pointOf(object, 0, 0);
        };
        Transform place = Transform.at(local(layer, point, LayerStyle.of(layer).depth()));
        if (object.degrees() != 0) {
            boolean aboutY = space.onGround && !isTile;
            place = place.rotated(0, aboutY ? 1 : 0, aboutY ? 0 : 1, -Maths.radians(object.degrees()));
        }
        MapSpawners.Spawner spawner = world.resource(MapSpawners.class).find(object.type());
        List<Object> components =
                new ArrayList<>(List.of(spawner == null ? place : inWorld(place), new MapPart(root, object.id())));
        if (!object.name().isEmpty()) components.add(new Name(object.name()));
        // A dynamic body or a character can have no parent.
        if (spawner == null) components.add(new Parent(root));
        if (spawner == null && isTile && object.visible() && layer.visible()) {
            components.add(new TileObject(root, layerIndex, index));
        }
        long entity = world.spawn(components.toArray());
        if (spawner != null) spawner.spawn(entity, object);
    }

    private Transform inWorld(Transform local) {
        // The map's own world transform may not be placed yet, if it is only now being spawned.
        var matrix = new Matrix4x3f();
        for (long at = root;
                world.has(at, Transform.class);
                at = world.has(at, Parent.class) ? world.get(at, Parent.class).id() : Entities.NONE) {
            Transform own = world.get(at, Transform.class);
            new Matrix4x3f()
                    .translationRotateScale(own.position(), own.rotation(), own.scale())
                    .mul(matrix, matrix);
        }
        return new Transform(
                matrix.transformPosition(local.position(), new Vector3f()),
                matrix.getUnnormalizedRotation(new Quaternionf()).mul(local.rotation()),
                matrix.getScale(new Vector3f()));
    }

    private Vector3f local(MapLayer layer, Vector2fc pixel, float depth) {
        return space.toLocal(
                (pixel.x() + layer.offsetX()) * metresPerPixel,
                (pixel.y() + layer.offsetY()) * metresPerPixel,
                depth,
                new Vector3f());
    }
}
