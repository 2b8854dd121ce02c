package dev.basalt.sprite.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.math.Maths;
import dev.basalt.sprite.Facing;
import dev.basalt.sprite.PixelRect;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.MapImage;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.Tile;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws the cells of one layer through a painter whose anchor is the layer's origin. */
final class TileBrush implements MapDrawing.Cells {
    private final Vector3f origin = new Vector3f();
    private final Vector3f across = new Vector3f();
    private final Vector3f up = new Vector3f();
    private Painter painter = new Painter();
    private MapGrid grid = new MapGrid(MapGrid.Orientation.ORTHOGONAL, 1, 1, 0, false, false, false, false);
    private @Nullable Asset<TextureData> only;
    private boolean upright;
    private long millis;

    /** Draws a layer. With {@code stands}, each tile stands on its cell and is sorted like a sprite there. */
    void paint(
            Painter with,
            MapDrawing map,
            MapDrawing.Layer layer,
            List<MapLayer.Chunk> chunks,
            boolean stands,
            long now) {
        painter = with;
        grid = map.map.grid();
        upright = stands;
        millis = now;
        origin.set(with.x, with.y, with.z);
        across.set(with.acrossX, with.acrossY, with.acrossZ);
        up.set(with.upX, with.upY, with.upZ);
        int passes = stands ? 0 : layer.textures().size();
        for (int i = 0; i < Math.max(1, passes); i++) {
            only = passes > 1 ? layer.textures().get(i) : null;
            map.visit(layer, chunks, with, this);
        }
    }

    @Override
    public void draw(float left, float bottom, int cell, Tile tile) {
        MapImage image = tile.imageAt(millis);
        if (only != null && !only.equals(image.texture())) return;
        if (upright) stand(left, bottom);
        PixelRect place = tile.place();
        float x = (upright ? 0 : left) + place.x();
        float y = (upright ? 0 : bottom) + place.y();
        show(painter, image);
        if (grid.orientation() == MapGrid.Orientation.HEXAGONAL) {
            int sixths = ((cell & Tile.FLIP_DIAGONAL) != 0 ? 1 : 0) + ((cell & Tile.TURN_120) != 0 ? 2 : 0);
            drawTurned(x + place.width() / 2f, y + place.height() / 2f, place, cell, sixths * Maths.PI / 3);
        } else if ((cell & Tile.FLIP_DIAGONAL) == 0) {
            drawFlipped(painter, x, y, place.width(), place.height(), cell);
        } else {
            // The picture's top edge runs down, and its left edge across; it keeps its bottom left corner.
            boolean mirrored = (cell & Tile.FLIP_X) != 0;
            boolean inverted = (cell & Tile.FLIP_Y) != 0;
            painter.draw(
                    x + (mirrored ? place.height() : 0),
                    y + place.height() - (inverted ? 0 : place.width()),
                    0,
                    inverted ? -place.width() : place.width(),
                    mirrored ? -place.height() : place.height(),
                    0);
        }
    }

    private void stand(float left, float bottom) {
        painter.x = origin.x + across.x * left - up.x * bottom;
        painter.y = origin.y + across.y * left - up.y * bottom;
        painter.z = origin.z + across.z * left - up.z * bottom;
        float halfWidth = grid.tileWidth() / 2f;
        float halfHeight = grid.tileHeight() / 2f;
        painter.quad.depth = painter.depthOf(
                painter.x + across.x * halfWidth + up.x * halfHeight,
                painter.y + across.y * halfWidth + up.y * halfHeight,
                painter.z + across.z * halfWidth + up.z * halfHeight);
        float scale = across.length() / painter.metresPerPixel();
        painter.face(Facing.UPRIGHT.ordinal(), scale, 0, 0, scale);
    }

    private void drawTurned(float centreX, float centreY, PixelRect place, int cell, float radians) {
        float width = (cell & Tile.FLIP_X) != 0 ? -place.width() : place.width();
        float height = (cell & Tile.FLIP_Y) != 0 ? -place.height() : place.height();
        float cos = Maths.cos(radians);
        float sin = Maths.sin(radians);
        painter.draw(
                centreX - (width * cos - height * sin) / 2,
                centreY - (width * sin + height * cos) / 2,
                width * cos,
                width * sin,
                -height * sin,
                height * cos);
    }

    static void drawFlipped(Painter painter, float left, float top, float width, float height, int cell) {
        boolean mirrored = (cell & Tile.FLIP_X) != 0;
        boolean inverted = (cell & Tile.FLIP_Y) != 0;
        painter.draw(
                mirrored ? left + width : left,
                inverted ? top + height : top,
                mirrored ? -width : width,
                inverted ? -height : height);
    }

    static void show(Painter painter, MapImage image) {
        painter.quad.texture = image.texture();
        painter.quad.normals = image.normals();
        painter.texels(
                image.texels().x(),
                image.texels().y(),
                image.texels().width(),
                image.texels().height());
    }
}
