package dev.basalt.cli;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.CameraActions;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.graphics.DebugLines;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.input.Actions;
import dev.basalt.input.Axis;
import dev.basalt.input.Binding;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import dev.basalt.input.MouseAxis;
import dev.basalt.input.MouseButton;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.sprite.PixelCamera;
import dev.basalt.sprite.PixelCameraMut;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.PixelScale;
import dev.basalt.sprite.SpriteAnimation;
import dev.basalt.sprite.SpriteAnimationMut;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteTag;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.MapObject;
import dev.basalt.tilemap.Tile;
import dev.basalt.tilemap.TileMap;
import dev.basalt.tilemap.TileMapData;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Shows a sprite or a map in its own colours, as large as fits in whole pixels. Drag pans and the wheel zooms. */
final class PixelViewer {
    private static final Sky BACKDROP = Sky.solid(Color.srgb(0x687485));

    private PixelViewer() {}

    static void showSprite(App app, Asset<SpriteSheet> asset, @Nullable String animation) {
        SpriteSheet sheet = app.world().resource(AssetManager.class).require(asset);
        Asset<SpriteTag> tag = animation == null
                ? SpriteTag.all(asset)
                : choose(sheet, animation, asset).asset();
        long entity = app.world().spawn(SpriteAnimation.of(tag));
        Query<SpriteAnimationMut> playing = app.world().query(SpriteAnimationMut.class);
        app.add(Stage.UPDATE, "Replay", world -> {
            if (playing.get(entity).finished()) playing.get(entity).restart();
        });
        app.world().resource(Environment.class).sky(BACKDROP);
        SpriteSheet.Frame first = sheet.frames().get(0);
        frame(
                app,
                PixelCamera.side(),
                new Vector4f(0, 0, sheet.width(), sheet.height())
                        .sub(first.pivotX(), first.pivotY(), first.pivotX(), first.pivotY()));
    }

    static void showMap(App app, Asset<TileMapData> asset) {
        TileMapData map = app.world().resource(AssetManager.class).require(asset);
        MapGrid grid = map.grid();
        // Diamonds that are taller than wide cannot be seen from any angle, so they are shown squashed.
        PixelCamera camera = grid.hasDiamonds()
                ? PixelCamera.isometric(grid.tileWidth(), Math.min(grid.tileWidth(), grid.tileHeight()))
                : PixelCamera.side();
        app.world().spawn(TileMap.side(asset));
        app.world().resource(Environment.class).sky(map.background() == null ? BACKDROP : Sky.solid(map.background()));
        var box = new Vector4f(Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE);
        for (MapLayer layer : map.layers()) {
            if (layer.visible()) cover(box, map, layer);
        }
        if (box.x > box.z) box.set(0, 0, grid.tileWidth(), grid.tileHeight());
        frame(app, camera, box);
        outlineObjects(app, map, camera);
    }

    /** Draws the objects that have no picture as lines, in front of the map. An ellipse shows as its box. */
    private static void outlineObjects(App app, TileMapData map, PixelCamera camera) {
        Quaternionf turn = Rotations.yawPitchRoll(camera.yaw(), camera.pitch(), 0, new Quaternionf());
        float perMetre = app.world().resource(PixelScale.class).pixelsPerMeter();
        List<Vector3f> ends = new ArrayList<>();
        for (MapLayer layer : map.layers()) {
            if (!layer.visible() || !(layer.content() instanceof MapLayer.Objects content)) continue;
            for (MapObject object : content.objects()) {
                if (!object.visible() || object.kind() == MapObject.Kind.TILE) continue;
                List<Vector2fc> corners = corners(object);
                int lines = corners.size() - (object.kind() == MapObject.Kind.POLYLINE ? 1 : 0);
                for (int i = 0; i < 2 * lines; i++) {
                    Vector2f pixel = pixel(map.grid(), object, corners.get((i + 1) / 2 % corners.size()));
                    pixel.add(layer.offsetX(), layer.offsetY()).div(perMetre);
                    ends.add(turn.transform(new Vector3f(pixel.x, -pixel.y, 10)));
                }
            }
        }
        app.add(Stage.UPDATE, "Outlines", world -> {
            DebugLines lines = world.resource(DebugLines.class);
            for (int i = 0; i < ends.size(); i += 2) lines.line(ends.get(i), ends.get(i + 1), Color.WHITE);
        });
    }

    private static List<Vector2fc> corners(MapObject object) {
        if (!object.points().isEmpty()) return object.points();
        float width = Math.max(2, object.width());
        float height = Math.max(2, object.height());
        return List.of(new Vector2f(), new Vector2f(width, 0), new Vector2f(width, height), new Vector2f(0, height));
    }

    private static Vector2f pixel(MapGrid grid, MapObject object, Vector2fc corner) {
        float cos = Maths.cos(Maths.radians(object.degrees()));
        float sin = Maths.sin(Maths.radians(object.degrees()));
        float x = object.x() + corner.x() * cos - corner.y() * sin;
        float y = object.y() + corner.x() * sin + corner.y() * cos;
        if (grid.orientation() != MapGrid.Orientation.ISOMETRIC) return new Vector2f(x, y);
        return new Vector2f((x - y) * grid.tileWidth() / (2f * grid.tileHeight()), (x + y) / 2);
    }

    /** Grows a box of left, top, right and bottom around what a layer shows. */
    private static void cover(Vector4f box, TileMapData map, MapLayer layer) {
        MapGrid grid = map.grid();
        if (layer.content() instanceof MapLayer.Cells cells) {
            cells.forEach((column, row, cell) -> {
                Tile tile = map.tile(cell);
                if (tile == null) return;
                PixelRect place = tile.place();
                cover(
                        box,
                        layer,
                        grid.left(column, row) + place.x(),
                        grid.top(column, row) + grid.tileHeight() + place.y(),
                        place.width(),
                        place.height());
            });
        } else if (layer.content() instanceof MapLayer.Picture picture && picture.image() != null) {
            cover(
                    box,
                    layer,
                    0,
                    0,
                    picture.image().texels().width(),
                    picture.image().texels().height());
        } else if (layer.content() instanceof MapLayer.Objects objects
                && grid.orientation() != MapGrid.Orientation.ISOMETRIC) {
            for (MapObject object : objects.objects()) {
                cover(
                        box,
                        layer,
                        object.x() - object.alignX() * object.width(),
                        object.y() - object.alignY() * object.height(),
                        object.width(),
                        object.height());
            }
        }
    }

    private static void cover(Vector4f box, MapLayer layer, float x, float y, float width, float height) {
        float left = x + layer.offsetX();
        float top = y + layer.offsetY();
        box.set(
                Math.min(box.x, left),
                Math.min(box.y, top),
                Math.max(box.z, left + width),
                Math.max(box.w, top + height));
    }

    private static SpriteTag choose(SpriteSheet sheet, String animation, Asset<SpriteSheet> asset) {
        for (SpriteTag tag : sheet.tags()) {
            if (tag.name().equals(animation)) return tag;
        }
        if (animation.matches("\\d{1,9}")
                && Integer.parseInt(animation) < sheet.tags().size()) {
            return sheet.tags().get(Integer.parseInt(animation));
        }
        throw new BasaltException(
                Path.of(asset.path()).getFileName() + ": has no tag '" + animation + "'. From index 0, its tags are "
                        + sheet.tags().stream().map(SpriteTag::name).toList());
    }

    private static void frame(App app, PixelCamera camera, Vector4f box) {
        float fit = 0.95f
                * Math.min(
                        app.options().width() / Math.max(1, box.z - box.x),
                        app.options().height() / Math.max(1, box.w - box.y));
        float perMetre = app.world().resource(PixelScale.class).pixelsPerMeter();
        Vector3f centre = Rotations.yawPitchRoll(camera.yaw(), camera.pitch(), 0, new Quaternionf())
                .transform(new Vector3f(box.x + box.z, -box.y - box.w, 0).div(2 * perMetre));
        app.world()
                .spawn(camera.zoom(Maths.clamp(fit >= 1 ? (int) fit : fit, Steer.LEAST_ZOOM, Steer.MOST_ZOOM))
                        .at(centre.x, centre.y, centre.z));
        app.world().resource(GraphicsSettings.class).quality(Quality.MINIMAL).toneMapping(ToneMapping.NONE);
        app.add(Stage.FRAME_UPDATE, new Steer());
    }

    static final class Steer {
        static final float LEAST_ZOOM = 0.002f;
        static final float MOST_ZOOM = 256;
        private static final Axis DRAG_X = Axis.local(
                "viewer.drag.x",
                MouseAxis.X.whileHeld(MouseButton.LEFT),
                Binding.pair(Key.RIGHT, Key.LEFT).perSecond(600));
        private static final Axis DRAG_Y = Axis.local(
                "viewer.drag.y",
                MouseAxis.Y.whileHeld(MouseButton.LEFT),
                Binding.pair(Key.UP, Key.DOWN).perSecond(600));

        @Each
        void steer(
                PixelCameraMut camera,
                @Read ActiveCamera view,
                @Read Devices devices,
                PixelScale scale,
                @Scratch Vector3f focus) {
            Actions actions = devices.of(0);
            float metres = -1 / (scale.pixelsPerMeter() * camera.zoom());
            camera.focus(camera.getFocus(focus)
                    .fma(actions.axis(DRAG_X) * metres, view.right())
                    .fma(actions.axis(DRAG_Y) * metres, view.up()));
            camera.zoom(
                    Maths.clamp(camera.zoom() * Maths.pow(2, actions.axis(CameraActions.ZOOM)), LEAST_ZOOM, MOST_ZOOM));
        }
    }
}
