package dev.basalt.ui;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteSlice;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What fills a rectangle: a colour with a border and round corners, or a picture, which may be a nine-patch. */
public final class Paint {
    /** Draws nothing. */
    public static final Paint NONE = color(Color.TRANSPARENT);

    /** A picture's place in its texture, and the edges that do not stretch, all in texels. */
    record Region(Asset<TextureData> texture, int textureWidth, int textureHeight, PixelRect part, Edges fixed) {}

    /** The fill, or a picture's tint. */
    Color color = Color.WHITE;

    Color borderColor = Color.TRANSPARENT;
    float borderWidth;
    float radius;
    boolean pixelated;
    private @Nullable Function<AssetManager, @Nullable Region> picture;
    private @Nullable Edges ninePatch;

    private Paint() {}

    /** Returns a plain colour. */
    public static Paint color(Color color) {
        return new Paint().tint(color);
    }

    /** Returns an image, stretched to fill the rectangle. */
    public static Paint image(Asset<TextureData> texture) {
        Paint paint = new Paint();
        paint.picture = assets -> {
            TextureData data = assets.get(texture);
            if (data == null) return null;
            int width = data.width(), height = data.height();
            return new Region(texture, width, height, new PixelRect(0, 0, width, height), Edges.NONE);
        };
        return paint;
    }

    /** Returns a slice of an Aseprite file's first frame, pixelated; a nine-patch if the slice is one. */
    public static Paint slice(Asset<SpriteSlice> slice) {
        Asset<SpriteSheet> file = SpriteSheet.asset(slice.file());
        Paint paint = new Paint().pixelated();
        paint.picture = assets -> {
            SpriteSheet sheet = assets.get(file);
            SpriteSlice found = assets.get(slice);
            SpriteSlice.Key key = found == null ? null : found.at(0);
            if (sheet == null || key == null) return null;
            PixelRect whole = key.bounds(), middle = key.center();
            Edges fixed = middle == null
                    ? Edges.NONE
                    : new Edges(
                            middle.y(),
                            whole.width() - middle.x() - middle.width(),
                            whole.height() - middle.y() - middle.height(),
                            middle.x());
            return new Region(sheet.image(), sheet.width(), sheet.height(), whole, fixed);
        };
        return paint;
    }

    /** Returns this paint with another fill, or with its picture multiplied by a colour. */
    public Paint tint(Color tint) {
        return with(paint -> paint.color = tint);
    }

    /** Returns this colour with a line inside its edge. */
    public Paint border(float width, Color border) {
        Paint paint = with(copy -> copy.borderWidth = Edges.length("border", width));
        paint.borderColor = border;
        return paint;
    }

    /** Returns this colour with round corners; at most, its short sides are half circles. */
    public Paint radius(float corners) {
        return with(paint -> paint.radius = Edges.length("radius", corners));
    }

    /** Returns this picture with edges, in texels, that keep their size while the middle stretches. */
    public Paint ninePatch(int top, int right, int bottom, int left) {
        return with(paint -> paint.ninePatch = new Edges(top, right, bottom, left));
    }

    /** Returns this picture enlarged without smoothing. */
    public Paint pixelated() {
        return with(paint -> paint.pixelated = true);
    }

    boolean isPicture() {
        return picture != null;
    }

    boolean shows() {
        return color.a() > 0 || (borderWidth > 0 && borderColor.a() > 0);
    }

    /** Returns null for a colour, and while the picture loads. */
    @Nullable
    Region region(AssetManager assets) {
        Region found = picture == null ? null : picture.apply(assets);
        if (found == null || ninePatch == null) return found;
        return new Region(found.texture, found.textureWidth, found.textureHeight, found.part, ninePatch);
    }

    private Paint with(Consumer<Paint> change) {
        Paint copy = new Paint();
        copy.color = color;
        copy.borderColor = borderColor;
        copy.borderWidth = borderWidth;
        copy.radius = radius;
        copy.pixelated = pixelated;
        copy.picture = picture;
        copy.ninePatch = ninePatch;
        change.accept(copy);
        return copy;
    }
}
