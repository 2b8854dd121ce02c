package dev.basalt.text.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Run;
import dev.basalt.graphics.internal.shared.Quad;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.locale.Localizer;
import dev.basalt.sprite.LitView;
import dev.basalt.sprite.internal.shared.Brush;
import dev.basalt.text.Text;
import dev.basalt.text.TextStyle;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** Adds a quad for each glyph of each {@link Text} in view. */
public final class DrawText {
    /** About how many pixels an em the images of a typeface have, however large the text appears. */
    private static final float IMAGE_PIXELS = 64;

    private static final class Known {
        @Nullable
        Text text;

        String words = "";
        int language;

        @Nullable
        ShapedText shaped;
    }

    // By entity. Each frame moves the entries that it uses from one map to the other, and so drops the rest.
    private Long2ObjectMap<Known> earlier = new Long2ObjectOpenHashMap<>();
    private Long2ObjectMap<Known> current = new Long2ObjectOpenHashMap<>();
    private final Matrix4x3f place = new Matrix4x3f();

    @Run
    void begin(Typesetter typesetter) {
        Long2ObjectMap<Known> emptied = earlier;
        emptied.clear();
        earlier = current;
        current = emptied;
    }

    @Each
    void draw(
            long entity,
            Text text,
            WorldTransformView at,
            @Nullable LitView lit,
            FrameTime time,
            Localizer localizer,
            Typesetter typesetter,
            Brush brush,
            Quads written) {
        boolean boxed = text.width() > 0;
        TextLayout layout =
                shape(entity, text, localizer, typesetter).layout(boxed ? text.width() : Float.POSITIVE_INFINITY);
        TextStyle style = text.style();
        float width = boxed ? text.width() : layout.width(), reach = style.size();
        float left = -Math.round(width * text.pivotX()), top = -Math.round(layout.height() * text.pivotY());
        Quad quad = brush.place(at.getInterpolated(time.alpha(), place), text.facing());
        quad.lit = false;
        if (lit != null) Brush.light(quad, lit);
        if (!brush.sees(left - reach, top - reach, width + 2 * reach, layout.height() + 2 * reach)) return;
        quad.normals = null;
        quad.layer = text.layer();
        quad.order = text.order();
        quad.entity = entity;
        // A whole number, so that a bitmap font's pixels stay on those of the sprites.
        float scale = Math.max(1, Math.round(IMAGE_PIXELS / style.size())), fall = layout.shadowOffset();
        float limit = layout.width() > width + 0.5f ? width * scale : Float.NaN;
        if (fall > 0) {
            Pen pen = new Pen(brush, quad, style.shadow(), false, left + fall, top + fall, scale, limit);
            layout.draw(0, 0, width, scale, Integer.MAX_VALUE, pen);
        }
        layout.draw(
                0,
                0,
                width,
                scale,
                Integer.MAX_VALUE,
                new Pen(brush, quad, style.color(), true, left, top, scale, limit));
        quad.smooth = false;
    }

    @SuppressWarnings("ReferenceEquality") // A text is immutable, so the same object says the same.
    private ShapedText shape(long entity, Text text, Localizer localizer, Typesetter typesetter) {
        Known known = earlier.remove(entity);
        if (known == null) known = new Known();
        if (known.text != text || known.language != localizer.revision()) {
            known.words = text.words(localizer);
            known.text = text;
            known.language = localizer.revision();
        }
        if (current.isEmpty()) typesetter.refresh(localizer.language(), localizer.rightToLeft());
        current.put(entity, known);
        known.shaped = typesetter.shape(known.words, text.style(), known.shaped);
        return known.shaped;
    }

    /** Glyphs are cut off, by whole texels, left of 0 and right of {@code limit}, unless that is NaN. */
    private record Pen(
            Brush brush, Quad quad, Color color, boolean keepsColors, float x, float y, float scale, float limit)
            implements GlyphSink {
        @Override
        public void glyph(Glyph glyph, float left, float top, float right, float bottom) {
            float texel = (right - left) / glyph.width();
            int first = 0, end = glyph.width();
            if (!Float.isNaN(limit)) {
                first = Math.max(first, (int) Math.ceil(-left / texel));
                end = Math.min(end, (int) Math.floor((limit - left) / texel));
            }
            if (end <= first) return;
            Color tint = glyph.colored() && keepsColors ? Color.WHITE : color;
            quad.red = tint.r();
            quad.green = tint.g();
            quad.blue = tint.b();
            quad.alpha = color.a();
            quad.texture = glyph.sheet().texture();
            quad.smooth = !glyph.sheet().pixelated();
            quad.texelX = glyph.x() + first;
            quad.texelY = glyph.y();
            quad.texelWidth = end - first;
            quad.texelHeight = glyph.height();
            brush.draw(
                    x + (left + first * texel) / scale,
                    y + top / scale,
                    (end - first) * texel / scale,
                    (bottom - top) / scale);
        }
    }
}
