package dev.basalt.tilemap;

import dev.basalt.sprite.PixelRect;
import java.util.List;

/**
 * One tile of a tileset.
 *
 * @param type its class, or an empty string
 * @param place where it is drawn in a layer, in pixels from the bottom left corner of its cell with y running down
 * @param animation the pictures that it shows in turn, or none
 * @param shapes what was drawn on it in the collision editor, in pixels of its picture
 */
public record Tile(
        String type,
        MapImage image,
        PixelRect place,
        List<Step> animation,
        List<MapObject> shapes,
        MapProperties properties) {
    /** The bit of a cell that mirrors its tile from left to right. */
    public static final int FLIP_X = 1 << 31;

    /** The bit of a cell that turns its tile upside down. */
    public static final int FLIP_Y = 1 << 30;

    /** The bit of a cell that swaps its tile's axes before the other flips; in a hexagonal map it turns it by 60°. */
    public static final int FLIP_DIAGONAL = 1 << 29;

    /** The bit of a cell that turns a hexagonal tile by 120°. */
    public static final int TURN_120 = 1 << 28;

    /** The bits of a cell that are its tile's id in the map. */
    public static final int ID = TURN_120 - 1;

    /** One picture of an animation. */
    public record Step(MapImage image, int millis) {}

    /** Copies the lists. */
    public Tile {
        animation = List.copyOf(animation);
        shapes = List.copyOf(shapes);
    }

    /** Returns the picture that shows so many milliseconds after its animation began. */
    public MapImage imageAt(long millis) {
        long loop = 0;
        for (int i = 0; i < animation.size(); i++) loop += animation.get(i).millis;
        if (loop <= 0) return image;
        long left = Math.floorMod(millis, loop);
        int step = 0;
        while (left >= animation.get(step).millis) left -= animation.get(step++).millis;
        return animation.get(step).image;
    }
}
