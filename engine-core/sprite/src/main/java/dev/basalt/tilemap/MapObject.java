package dev.basalt.tilemap;

import java.util.List;
import org.joml.Vector2fc;

/**
 * An object as Tiled shows it, with what its template and its tile give it filled in. Lengths are pixels with y running
 * down; in an isometric map they run along the columns and rows, and a cell is a tile's height long.
 *
 * @param type its class, or an empty string
 * @param x the point that it turns about, which for a rectangle or an ellipse is the top left
 * @param degrees how far it is turned, clockwise
 * @param cell a tile's id and flips, as in a layer; 0 unless it is a tile
 * @param alignX how far across a tile object that point is, from 0 to 1
 * @param alignY how far down it
 * @param points the corners of a polygon or a polyline, from that point
 * @param text the words of a text object
 */
public record MapObject(
        int id,
        String name,
        String type,
        Kind kind,
        float x,
        float y,
        float width,
        float height,
        float degrees,
        boolean visible,
        int cell,
        float alignX,
        float alignY,
        List<Vector2fc> points,
        String text,
        MapProperties properties) {
    /** What an object is. */
    public enum Kind {
        RECTANGLE,
        ELLIPSE,
        POINT,
        POLYGON,
        POLYLINE,
        TILE,
        TEXT
    }

    /** Copies the points. */
    public MapObject {
        points = List.copyOf(points);
    }
}
