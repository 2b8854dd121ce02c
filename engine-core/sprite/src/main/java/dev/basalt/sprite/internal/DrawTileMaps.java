package dev.basalt.sprite.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Run;
import dev.basalt.graphics.internal.shared.Quad;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.sprite.Facing;
import dev.basalt.sprite.LitView;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.internal.shared.Brush;
import dev.basalt.sprite.internal.tiled.LayerStyle;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.MapObject;
import dev.basalt.tilemap.Tile;
import dev.basalt.tilemap.TileMapData;
import dev.basalt.tilemap.TileMapView;
import dev.basalt.transform.WorldTransformView;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Adds quads for the chunks, image layers and tile objects in view. */
final class DrawTileMaps {
    private final Map<Asset<TileMapData>, MapDrawing> drawings = new HashMap<>();
    private final TileBrush brush = new TileBrush();
    private final Matrix4x3f frame = new Matrix4x3f();
    private final Vector3f across = new Vector3f();
    private final Vector3f down = new Vector3f();
    private final Vector3f point = new Vector3f();

    @Run
    void draw(
            Query<TileMapView> maps,
            Query<TileObjectView> objects,
            Query<WorldTransformView> places,
            Query<LitView> lights,
            AssetManager assets,
            Time time,
            FrameTime frameTime,
            Painter painter,
            Quads written) {
        int count = maps.count();
        if (drawings.size() > count) drawings.clear();
        if (count == 0) return;
        // Simulated time, so that water stands still in a pause.
        long millis = time.tick() * 1000 / time.ticksPerSecond();
        for (TileMapView map : maps) {
            MapDrawing drawing = drawing(map.data(), assets);
            if (drawing == null || !places.contains(map.entity())) continue;
            places.get(map.entity()).getInterpolated(frameTime.alpha(), frame);
            for (int i = 0; i < drawing.layers.size(); i++) {
                MapDrawing.Layer layer = drawing.layers.get(i);
                if (!layer.data().visible() || layer.data().content() instanceof MapLayer.Objects) continue;
                dress(painter.quad, map, layer, lights);
                drawLayer(painter, drawing, drawing.space(map.plane()), layer, millis);
            }
        }
        for (TileObjectView object : objects) {
            if (!maps.contains(object.map()) || !places.contains(object.map())) continue;
            TileMapView map = maps.get(object.map());
            MapDrawing drawing = drawing(map.data(), assets);
            if (drawing == null || object.layer() < 0 || object.layer() >= drawing.layers.size()) continue;
            MapDrawing.Layer layer = drawing.layers.get(object.layer());
            if (!(layer.data().content() instanceof MapLayer.Objects content)
                    || object.index() < 0
                    || object.index() >= content.objects().size()) continue;
            dress(painter.quad, map, layer, lights);
            MapSpace space = drawing.space(map.plane());
            places.get(object.entity()).getInterpolated(frameTime.alpha(), frame);
            if (space.onGround) {
                painter.face(Facing.UPRIGHT.ordinal(), frame.m00(), frame.m01(), frame.m10(), frame.m11());
            } else painter.fix(frame.m00(), frame.m01(), frame.m02(), frame.m10(), frame.m11(), frame.m12());
            painter.moveTo(frame.m30(), frame.m31(), frame.m32());
            places.get(object.map()).getInterpolated(frameTime.alpha(), frame);
            parallax(painter, drawing, space, layer.data());
            // Ties go by an entity's index, and the object's own index in its place keeps the file's order.
            painter.quad.entity = object.index();
            drawObject(painter, drawing, content.objects().get(object.index()), millis);
        }
    }

    private @Nullable MapDrawing drawing(Asset<TileMapData> asset, AssetManager assets) {
        TileMapData data = assets.get(asset);
        MapDrawing drawing = drawings.get(asset);
        if (data == null || (drawing != null && DrawSprites.same(drawing.map, data))) return drawing;
        drawing = new MapDrawing(data);
        drawings.put(asset, drawing);
        return drawing;
    }

    private void drawLayer(Painter painter, MapDrawing drawing, MapSpace space, MapDrawing.Layer layer, long millis) {
        frame.transformDirection(space.right, across);
        frame.transformDirection(space.down, down);
        painter.fix(across.x, across.y, across.z, -down.x, -down.y, -down.z);
        float metres = painter.metresPerPixel();
        frame.transformPosition(space.toLocal(
                layer.data().offsetX() * metres,
                layer.data().offsetY() * metres,
                layer.style().depth(),
                point));
        painter.moveTo(point.x, point.y, point.z);
        parallax(painter, drawing, space, layer.data());
        // A layer that is seen at an angle has no one depth: it is a floor under all sprites, or a roof over them.
        if (!painter.isSquareOn()) {
            painter.quad.depth = layer.order() < 0 ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
        }
        if (layer.data().content() instanceof MapLayer.Cells cells) {
            brush.paint(
                    painter,
                    drawing,
                    layer,
                    cells.chunks(),
                    space.onGround && layer.style().upright(),
                    millis);
        } else if (layer.data().content() instanceof MapLayer.Picture picture && picture.image() != null) {
            PixelRect size = picture.image().texels();
            // Tiled measures an isometric map's images from the left end of its diamond.
            float left = space.grid.orientation() == MapGrid.Orientation.ISOMETRIC
                    ? drawing.map.height() * (space.grid.tileWidth() / -2f)
                    : 0;
            TileBrush.show(painter, picture.image());
            painter.drawRepeated(
                    left,
                    0,
                    size.width(),
                    size.height(),
                    picture.repeatX() ? size.width() : 0,
                    picture.repeatY() ? size.height() : 0);
        }
    }

    private void parallax(Painter painter, MapDrawing drawing, MapSpace space, MapLayer layer) {
        if (layer.parallaxX() == 1 && layer.parallaxY() == 1) return;
        float metres = painter.metresPerPixel();
        frame.transformPosition(
                space.toLocal(drawing.map.parallaxX() * metres, drawing.map.parallaxY() * metres, 0, point));
        painter.parallax(layer.parallaxX(), layer.parallaxY(), point.x, point.y, point.z);
    }

    private static void drawObject(Painter painter, MapDrawing drawing, MapObject object, long millis) {
        Tile tile = drawing.tile(object.cell());
        if (tile == null) return;
        PixelRect place = tile.place();
        float left = object.width() * ((float) place.x() / place.width() - 0.5f);
        float top = object.height() * place.y() / place.height();
        if (!painter.sees(left, top, object.width(), object.height())) return;
        TileBrush.show(painter, tile.imageAt(millis));
        TileBrush.drawFlipped(painter, left, top, object.width(), object.height(), object.cell());
    }

    private static void dress(Quad quad, TileMapView map, MapDrawing.Layer layer, Query<LitView> lights) {
        Color tint = layer.data().tint();
        LayerStyle style = layer.style();
        quad.red = map.tintR() * tint.r();
        quad.green = map.tintG() * tint.g();
        quad.blue = map.tintB() * tint.b();
        quad.alpha = map.tintA() * tint.a();
        quad.layer = map.layer() + style.layer();
        quad.order = layer.order();
        quad.entity = map.entity();
        quad.lit = false;
        if (!style.lit() || !lights.contains(map.entity())) return;
        Brush.light(quad, lights.get(map.entity()));
        if (style.brightness() != null) quad.brightness = style.brightness();
        if (style.glow() != null) quad.glow = style.glow();
        if (style.shadow() != null) quad.shadowDarkness = style.shadow();
        // Each tile would blur its own edges, and let light through the seams.
        if (!(layer.data().content() instanceof MapLayer.Objects)) quad.shadowSoftness = 0;
    }
}
