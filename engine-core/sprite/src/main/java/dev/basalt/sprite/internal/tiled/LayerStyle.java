package dev.basalt.sprite.internal.tiled;

import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.MapProperties;
import org.jspecify.annotations.Nullable;

/**
 * The custom properties of a layer that mean something to the engine. A null leaves a setting to the map's entity.
 *
 * @param depth metres in front of a wall, or above the ground
 * @param layer added to the map's sorting layer
 * @param upright whether tiles on the ground stand up, and sort with sprites
 */
public record LayerStyle(
        float depth,
        int layer,
        boolean upright,
        boolean solid,
        boolean lit,
        @Nullable Float brightness,
        @Nullable Float glow,
        @Nullable Float shadow) {
    public static LayerStyle of(MapLayer layer) {
        MapProperties given = layer.properties();
        return new LayerStyle(
                given.number("depth", 0),
                given.integer("layer", 0),
                given.flag("upright", false),
                given.flag("solid", false),
                given.flag("lit", true),
                optional(given, "brightness"),
                optional(given, "glow"),
                optional(given, "shadow"));
    }

    private static @Nullable Float optional(MapProperties given, String name) {
        return given.values().containsKey(name) ? given.number(name, 0) : null;
    }
}
