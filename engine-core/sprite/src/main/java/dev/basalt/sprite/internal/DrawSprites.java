package dev.basalt.sprite.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.ActiveCameras;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.With;
import dev.basalt.ecs.Without;
import dev.basalt.graphics.internal.shared.Quad;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.sprite.Facing;
import dev.basalt.sprite.Lit;
import dev.basalt.sprite.LitView;
import dev.basalt.sprite.Parallax;
import dev.basalt.sprite.ParallaxView;
import dev.basalt.sprite.PixelCameraView;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.PixelScale;
import dev.basalt.sprite.SpriteColumns;
import dev.basalt.sprite.SpritePatch;
import dev.basalt.sprite.SpritePatchView;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteSlice;
import dev.basalt.sprite.SpriteView;
import dev.basalt.sprite.internal.shared.Brush;
import dev.basalt.transform.WorldTransformColumns;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Adds a quad for each sprite in view. Each system names the {@link Quads} that its painter writes, for the schedule. */
final class DrawSprites {
    private static final int FIXED = Facing.FIXED.ordinal();

    /** This frame's sheets by the ids of their handles, with no frames while one loads. */
    private final Long2ObjectOpenHashMap<SpriteSheet.Frame[]> loaded = new Long2ObjectOpenHashMap<>();

    private final Map<Asset<SpriteSheet>, Known> known = new HashMap<>();
    private final Vector3f xAxis = new Vector3f();
    private final Vector3f yAxis = new Vector3f();

    /** Where the world began, before any move of its origin. */
    private final Vector3f zero = new Vector3f();

    private record Known(@Nullable SpriteSheet sheet, SpriteSheet.Frame[] frames) {}

    @Run
    void begin(
            Painter painter,
            Quads quads,
            @Read ActiveCamera main,
            @Read ActiveCameras views,
            PixelScale scale,
            Origin origin,
            Query<PixelCameraView> cameras) {
        zero.set(-origin.x(), -origin.y(), -origin.z());
        boolean snaps =
                cameras.contains(main.entity()) && cameras.get(main.entity()).snaps();
        painter.begin(
                quads,
                main,
                views,
                scale.pixelsPerMeter(),
                snaps ? cameras.get(main.entity()).zoom() : 0);
        if (known.size() > 2 * loaded.size() + 16) known.clear();
        loaded.clear();
    }

    @Each
    @Without({Parallax.class, SpritePatch.class, Lit.class})
    void plain(
            @Read SpriteColumns sprites,
            @Read WorldTransformColumns places,
            Query<SpriteView> handles,
            AssetManager assets,
            FrameTime time,
            Painter painter,
            Quads written) {
        painter.quad.lit = false;
        draw(sprites, places, handles, null, assets, time.alpha(), painter);
    }

    @Each
    @With(Lit.class)
    @Without({Parallax.class, SpritePatch.class})
    void lit(
            @Read SpriteColumns sprites,
            @Read WorldTransformColumns places,
            Query<SpriteView> handles,
            Query<LitView> lights,
            AssetManager assets,
            FrameTime time,
            Painter painter,
            Quads written) {
        draw(sprites, places, handles, lights, assets, time.alpha(), painter);
    }

    @Each
    @With(Parallax.class)
    @Without(SpritePatch.class)
    void distant(
            @Read SpriteColumns sprites,
            @Read WorldTransformColumns places,
            Query<SpriteView> handles,
            Query<LitView> lights,
            Query<ParallaxView> distances,
            AssetManager assets,
            FrameTime time,
            Painter painter,
            Quads written) {
        for (int row = sprites.firstRow(); row < sprites.endRow(); row++) {
            long entity = sprites.entities()[row];
            SpriteSheet sheet = begin(sprites, places, row, handles, lights, assets, time.alpha(), painter);
            if (sheet == null) continue;
            ParallaxView parallax = distances.get(entity);
            painter.parallax(parallax.x(), parallax.y(), zero.x, zero.y, zero.z);
            SpriteSheet.Frame frame = sheet.frames()
                    .get(index(sprites.frame()[row], sheet.frames().size()));
            PixelRect part = frame.bounds();
            if (part.isEmpty()) continue;
            show(frame, painter);
            painter.drawRepeated(
                    part.x() - frame.pivotX(),
                    part.y() - frame.pivotY(),
                    part.width(),
                    part.height(),
                    parallax.repeatX() ? sheet.width() : 0,
                    parallax.repeatY() ? sheet.height() : 0);
        }
    }

    @Each
    @With(SpritePatch.class)
    void patches(
            @Read SpriteColumns sprites,
            @Read WorldTransformColumns places,
            Query<SpriteView> handles,
            Query<LitView> lights,
            Query<ParallaxView> distances,
            Query<SpritePatchView> patches,
            AssetManager assets,
            FrameTime time,
            Painter painter,
            Quads written) {
        for (int row = sprites.firstRow(); row < sprites.endRow(); row++) {
            long entity = sprites.entities()[row];
            SpriteSheet sheet = begin(sprites, places, row, handles, lights, assets, time.alpha(), painter);
            SpritePatchView patch = patches.get(entity);
            SpriteSlice slice = patch.slice() == null ? null : assets.get(patch.slice());
            if (sheet == null || slice == null) continue;
            int index = index(sprites.frame()[row], sheet.frames().size());
            SpriteSlice.Key key = slice.at(index);
            if (key == null) continue;
            if (distances.contains(entity)) {
                painter.parallax(
                        distances.get(entity).x(), distances.get(entity).y(), zero.x, zero.y, zero.z);
            }
            show(sheet.frames().get(index), painter);
            NinePatch.draw(painter, sheet.frames().get(index), key, patch.width(), patch.height());
        }
    }

    private void draw(
            SpriteColumns sprites,
            WorldTransformColumns places,
            Query<SpriteView> handles,
            @Nullable Query<LitView> lights,
            AssetManager assets,
            float alpha,
            Painter painter) {
        long[] sheets = sprites.sheet();
        int[] numbers = sprites.frame();
        SpriteSheet.Frame[] frames = null;
        for (int row = sprites.firstRow(), end = sprites.endRow(); row < end; row++) {
            if (frames == null || sheets[row] != sheets[row - 1]) frames = frames(sprites, row, handles, assets);
            if (frames.length == 0) continue;
            SpriteSheet.Frame frame = frames[index(numbers[row], frames.length)];
            PixelRect part = frame.bounds();
            if (lights != null) Brush.light(painter.quad, lights.get(sprites.entities()[row]));
            place(sprites, places, row, alpha, painter);
            float left = part.x() - frame.pivotX();
            float top = part.y() - frame.pivotY();
            if (part.isEmpty() || !painter.sees(left, top, part.width(), part.height())) continue;
            dress(sprites, row, painter.quad);
            show(frame, painter);
            painter.draw(left, top, part.width(), part.height());
        }
    }

    /** Sets the painter up for one of the rarer kinds of sprite, and returns its sheet if that has loaded. */
    private @Nullable SpriteSheet begin(
            SpriteColumns sprites,
            WorldTransformColumns places,
            int row,
            Query<SpriteView> handles,
            Query<LitView> lights,
            AssetManager assets,
            float alpha,
            Painter painter) {
        long entity = sprites.entities()[row];
        Asset<SpriteSheet> handle = handles.get(entity).sheet();
        painter.quad.lit = false;
        if (lights.contains(entity)) Brush.light(painter.quad, lights.get(entity));
        place(sprites, places, row, alpha, painter);
        dress(sprites, row, painter.quad);
        return handle == null ? null : assets.get(handle);
    }

    private SpriteSheet.Frame[] frames(SpriteColumns sprites, int row, Query<SpriteView> handles, AssetManager assets) {
        SpriteSheet.Frame[] frames = loaded.get(sprites.sheet()[row]);
        if (frames != null) return frames;
        Asset<SpriteSheet> handle = handles.get(sprites.entities()[row]).sheet();
        SpriteSheet sheet = handle == null ? null : assets.get(handle);
        Known before = known.get(handle);
        if (before == null || !same(before.sheet, sheet)) {
            before = new Known(
                    sheet,
                    sheet == null ? new SpriteSheet.Frame[0] : sheet.frames().toArray(SpriteSheet.Frame[]::new));
            known.put(handle, before);
        }
        loaded.put(sprites.sheet()[row], before.frames);
        return before.frames;
    }

    /** Compares by identity, which for loaded data tells of a reload at no cost. */
    static boolean same(@Nullable Object a, @Nullable Object b) {
        return a == b;
    }

    private static int index(int frame, int count) {
        return Math.max(0, Math.min(frame, count - 1));
    }

    private void place(SpriteColumns sprites, WorldTransformColumns places, int row, float alpha, Painter painter) {
        float x = places.positionX()[row];
        float y = places.positionY()[row];
        float z = places.positionZ()[row];
        xAxis.set(places.xAxisX()[row], places.xAxisY()[row], places.xAxisZ()[row]);
        yAxis.set(places.yAxisX()[row], places.yAxisY()[row], places.yAxisZ()[row]);
        if (alpha < 1 && !places.snapped(row)) {
            x = between(places.previousPositionX()[row], x, alpha);
            y = between(places.previousPositionY()[row], y, alpha);
            z = between(places.previousPositionZ()[row], z, alpha);
            turn(
                    places.previousXAxisX()[row],
                    places.previousXAxisY()[row],
                    places.previousXAxisZ()[row],
                    xAxis,
                    alpha);
            turn(
                    places.previousYAxisX()[row],
                    places.previousYAxisY()[row],
                    places.previousYAxisZ()[row],
                    yAxis,
                    alpha);
        }
        float signX = 1 - 2 * sprites.flipX()[row];
        float signY = 1 - 2 * sprites.flipY()[row];
        int facing = sprites.facing()[row];
        if (facing == FIXED || facing < 0) {
            painter.fix(
                    xAxis.x * signX,
                    xAxis.y * signX,
                    xAxis.z * signX,
                    yAxis.x * signY,
                    yAxis.y * signY,
                    yAxis.z * signY);
        } else {
            painter.face(facing, xAxis.x * signX, xAxis.y * signX, yAxis.x * signY, yAxis.y * signY);
        }
        painter.moveTo(x, y, z);
    }

    private static float between(float from, float to, float alpha) {
        return from + (to - from) * alpha;
    }

    /** Blends direction and length apart. An axis that reverses is a mirror flip, which has no half way. */
    private static void turn(float fromX, float fromY, float fromZ, Vector3f axis, float alpha) {
        if ((fromX == axis.x && fromY == axis.y && fromZ == axis.z) || axis.dot(fromX, fromY, fromZ) <= 0) return;
        float length = between(Vector3f.length(fromX, fromY, fromZ), axis.length(), alpha);
        axis.set(between(fromX, axis.x, alpha), between(fromY, axis.y, alpha), between(fromZ, axis.z, alpha))
                .normalize(length);
    }

    private static void dress(SpriteColumns sprites, int row, Quad quad) {
        quad.red = sprites.tintR()[row];
        quad.green = sprites.tintG()[row];
        quad.blue = sprites.tintB()[row];
        quad.alpha = sprites.tintA()[row];
        quad.layer = sprites.layer()[row];
        quad.order = sprites.order()[row];
        quad.entity = sprites.entities()[row];
    }

    private static void show(SpriteSheet.Frame frame, Painter painter) {
        // Storing a reference costs the collector's bookkeeping, which a run of one atlas can do without.
        if (!same(painter.quad.texture, frame.atlas()) || !same(painter.quad.normals, frame.normals())) {
            painter.quad.texture = frame.atlas();
            painter.quad.normals = frame.normals();
        }
        painter.texels(
                frame.atlasX(),
                frame.atlasY(),
                frame.bounds().width(),
                frame.bounds().height());
    }
}
