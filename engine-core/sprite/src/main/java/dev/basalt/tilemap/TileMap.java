package dev.basalt.tilemap;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Read;
import dev.basalt.sprite.Lit;
import dev.basalt.transform.Transform;
import java.util.Objects;

/**
 * Draws a map with its origin at the entity, and gives it colliders and an entity for each object. Those appear as the
 * component is added, which waits for the file, and go when it is removed. {@link Lit} lights the map.
 *
 * <pre>{@code
 * world.resource(MapSpawners.class).on("bat", (entity, object) -> world.insert(entity, BAT));
 * world.spawn(TileMap.side(Assets.CAVE), new Lit());
 * }</pre>
 *
 * @param plane where it lies; a map of diamonds is always on the ground
 * @param layer as for sprites. At one depth, they are drawn where the map has its first object layer
 * @param thickness of its colliders in metres: half on each side of a wall, or all above the ground
 */
@Read
@Component(value = "basalt.tile-map", requires = Transform.class)
public record TileMap(
        Asset<TileMapData> data,
        Plane plane,
        @Checked(min = 0) Color tint,
        int layer,
        @Checked(min = 0.01f, max = 1e4f) float thickness) {
    /** Where a map lies. */
    public enum Plane {
        /** In XY, with its rows going down -Y. */
        WALL,
        /** In XZ, with its rows going along +Z. */
        GROUND
    }

    /** Checks that there is a map. */
    public TileMap {
        Objects.requireNonNull(data, "A TileMap needs an asset");
    }

    /** Returns a map that stands like a wall, to be seen from the side. */
    public static TileMap side(Asset<TileMapData> data) {
        return new TileMap(data, Plane.WALL, Color.WHITE, 0, 2);
    }

    /** Returns a map that lies on the ground, for a top-down or an isometric view. */
    public static TileMap ground(Asset<TileMapData> data) {
        return new TileMap(data, Plane.GROUND, Color.WHITE, 0, 2);
    }

    /** Returns this map with another tint. */
    public TileMap tint(Color other) {
        return new TileMap(data, plane, other, layer, thickness);
    }

    /** Returns this map in another layer. */
    public TileMap layer(int other) {
        return new TileMap(data, plane, tint, other, thickness);
    }

    /** Returns this map with colliders of another thickness. */
    public TileMap thickness(float metres) {
        return new TileMap(data, plane, tint, layer, metres);
    }
}
