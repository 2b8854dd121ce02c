package dev.basalt.text.internal;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import dev.basalt.text.Typeface;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_font_extents_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** A typeface, shaped by HarfBuzz in the font's own units, so that a layout is the same at every display scale. */
final class OutlineFace implements Face {
    /** The most characters that HarfBuzz looks at on either side of a span, in UTF-16 units. */
    private static final int CONTEXT = 10;

    /** Larger text is stretched from images of this many pixels an em. */
    private static final float MAX_PIXELS = 256;

    /** Text below this many pixels an em is placed to a fraction of a pixel, which keeps its spacing even. */
    private static final float FINE_PIXELS = 36;

    private static final int PHASES = 3;
    private static final int SIZE_STEPS = 4;

    private final Rasterizer rasterizer;
    private final GlyphAtlas atlas;
    private final long font;
    private final long buffer;
    private final float unitsPerEm;
    private final float ascent;
    private final float descent;
    private final Long2ObjectMap<Optional<Glyph>> images = new Long2ObjectOpenHashMap<>();

    OutlineFace(Typeface typeface, GlyphAtlas atlas) {
        this.atlas = atlas;
        rasterizer = new Rasterizer(typeface); // It keeps the bytes alive for HarfBuzz too.
        ByteBuffer file = typeface.bytes();
        long blob = HarfBuzz.nhb_blob_create(
                MemoryUtil.memAddress(file), file.remaining(), HarfBuzz.HB_MEMORY_MODE_READONLY, NULL, NULL);
        long face = HarfBuzz.hb_face_create(blob, 0);
        font = HarfBuzz.hb_font_create(face);
        HarfBuzz.hb_face_destroy(face);
        HarfBuzz.hb_blob_destroy(blob);
        buffer = HarfBuzz.hb_buffer_create();
        unitsPerEm = typeface.unitsPerEm();
        try (MemoryStack stack = stackPush()) {
            hb_font_extents_t extents = hb_font_extents_t.calloc(stack);
            HarfBuzz.hb_font_get_extents_for_direction(font, HarfBuzz.HB_DIRECTION_LTR, extents);
            ascent = (extents.ascender() + extents.line_gap() / 2f) / unitsPerEm;
            descent = (extents.line_gap() / 2f - extents.descender()) / unitsPerEm;
        }
    }

    @Override
    public boolean covers(String grapheme) {
        return hasAll(grapheme) || hasAll(java.text.Normalizer.normalize(grapheme, java.text.Normalizer.Form.NFC));
    }

    private boolean hasAll(String text) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer glyph = stack.mallocInt(1);
            for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
                int point = text.codePointAt(i);
                if (!HarfBuzz.hb_font_get_nominal_glyph(font, point, glyph)
                        && !UCharacter.hasBinaryProperty(point, UProperty.DEFAULT_IGNORABLE_CODE_POINT)) {
                    return false;
                }
            }
            return true;
        }
    }

    @Override
    public float ascent(float size) {
        return ascent * size;
    }

    @Override
    public float descent(float size) {
        return descent * size;
    }

    @Override
    public List<Shaped> shape(Span span, float size, String language, boolean ligatures) {
        int from = Math.max(span.lineStart(), span.start() - CONTEXT);
        int length = Math.min(span.lineEnd(), span.end() + CONTEXT) - from;
        HarfBuzz.hb_buffer_clear_contents(buffer);
        ByteBuffer text = MemoryUtil.memAlloc(2 * length);
        text.asCharBuffer().put(span.text(), from, length);
        HarfBuzz.nhb_buffer_add_utf16(
                buffer, MemoryUtil.memAddress(text), length, span.start() - from, span.end() - span.start());
        MemoryUtil.memFree(text);
        HarfBuzz.hb_buffer_set_direction(
                buffer, span.rightToLeft() ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
        HarfBuzz.hb_buffer_set_language(buffer, HarfBuzz.hb_language_from_string(language));
        HarfBuzz.hb_buffer_guess_segment_properties(buffer);
        try (MemoryStack stack = stackPush()) {
            hb_feature_t.Buffer without = null;
            if (!ligatures) {
                without = hb_feature_t.calloc(2, stack);
                HarfBuzz.hb_feature_from_string("-liga", without.get(0));
                HarfBuzz.hb_feature_from_string("-clig", without.get(1));
            }
            HarfBuzz.hb_shape(font, buffer, without);
        }
        hb_glyph_info_t.Buffer glyphs = HarfBuzz.hb_buffer_get_glyph_infos(buffer);
        hb_glyph_position_t.Buffer places = HarfBuzz.hb_buffer_get_glyph_positions(buffer);
        List<Shaped> shaped = new ArrayList<>();
        float unit = size / unitsPerEm;
        for (int i = 0; glyphs != null && places != null && i < glyphs.limit(); i++) {
            hb_glyph_info_t glyph = glyphs.get(i);
            hb_glyph_position_t place = places.get(i);
            shaped.add(new Shaped(
                    glyph.codepoint(),
                    from + glyph.cluster(),
                    place.x_advance() * unit,
                    place.x_offset() * unit,
                    -place.y_offset() * unit));
        }
        return shaped;
    }

    @Override
    public void draw(int glyph, float size, float scale, float x, float y, GlyphSink sink) {
        float pixels = size * scale, stretch = Math.max(1, pixels / MAX_PIXELS);
        int steps = Math.round(pixels / stretch * SIZE_STEPS);
        int fine = pixels < FINE_PIXELS ? Math.round(x * PHASES) : Math.round(x) * PHASES;
        int phase = Math.floorMod(fine, PHASES);
        long key = (long) steps << 40 | (long) phase << 32 | Integer.toUnsignedLong(glyph);
        Optional<Glyph> known = images.get(key);
        if (known == null) {
            Rasterizer.Image made =
                    rasterizer.render(glyph, (float) steps / SIZE_STEPS, (float) phase / PHASES, GlyphAtlas.MAX_GLYPH);
            known = Optional.ofNullable(made).map(atlas::add);
            images.put(key, known);
        }
        if (known.isEmpty()) return;
        Glyph image = known.get();
        float left = Math.floorDiv(fine, PHASES) + image.left() * stretch, top = Math.round(y) - image.top() * stretch;
        sink.glyph(image, left, top, left + image.width() * stretch, top + image.height() * stretch);
    }

    @Override
    public void forgetImages() {
        images.clear();
    }

    @Override
    public void close() {
        HarfBuzz.hb_buffer_destroy(buffer);
        HarfBuzz.hb_font_destroy(font);
        rasterizer.close();
    }
}
