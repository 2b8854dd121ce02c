package dev.basalt.sprite.internal;

import dev.basalt.math.Maths;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.MapObject;
import dev.basalt.tilemap.TileMap;
import dev.basalt.tilemap.TileMapData;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where a map's picture lies in its entity's space. The vectors are one metre of art long, as the matching camera sees them. */
final class MapSpace {
    final MapGrid grid;
    final boolean onGround;
    final Vector3fc right;
    final Vector3fc down;

    /** Out of a wall, or up from the ground. */
    final Vector3fc out;

    MapSpace(MapGrid grid, TileMap.Plane plane) {
        this.grid = grid;
        onGround = plane == TileMap.Plane.GROUND || grid.hasDiamonds();
        float diagonal = Maths.sqrt(0.5f);
        float foreshortened = diagonal * grid.tileWidth() / grid.tileHeight();
        right = grid.hasDiamonds() ? new Vector3f(diagonal, 0, -diagonal) : new Vector3f(1, 0, 0);
        down = grid.hasDiamonds()
                ? new Vector3f(foreshortened, 0, foreshortened)
                : onGround ? new Vector3f(0, 0, 1) : new Vector3f(0, -1, 0);
        out = onGround ? new Vector3f(0, 1, 0) : new Vector3f(0, 0, 1);
    }

    /** Turns a point of the picture, in metres of art, into the entity's space. */
    Vector3f toLocal(float x, float y, float depth, Vector3f dest) {
        return dest.set(
                right.x() * x + down.x() * y + out.x() * depth,
                right.y() * x + down.y() * y + out.y() * depth,
                right.z() * x + down.z() * y + out.z() * depth);
    }

    /** Turns a place or an offset as objects give it into pixels of the picture. */
    Vector2f project(float x, float y) {
        if (grid.orientation() != MapGrid.Orientation.ISOMETRIC) return new Vector2f(x, y);
        return new Vector2f((x - y) * grid.tileWidth() / (2f * grid.tileHeight()), (x + y) / 2);
    }

    /** Returns the point of the picture that lies at an offset from an object's own, before the object is turned. */
    Vector2f pointOf(MapObject object, float x, float y) {
        Vector2f offset = object.kind() == MapObject.Kind.TILE ? new Vector2f(x, y) : project(x, y);
        return turn(offset, object.degrees()).add(project(object.x(), object.y()));
    }

    static Vector2f turn(Vector2f point, float degrees) {
        if (degrees == 0) return point;
        float cos = Maths.cos(Maths.radians(degrees));
        float sin = Maths.sin(Maths.radians(degrees));
        return point.set(point.x * cos - point.y * sin, point.x * sin + point.y * cos);
    }

    /** Returns the order of a layer among sprites: 0 for the first object layer, and with none below 0 for all. */
    static int orderOf(TileMapData map, int layer) {
        int first = 0;
        while (first < map.layers().size() && !(map.layers().get(first).content() instanceof MapLayer.Objects)) first++;
        return layer - first;
    }
}
