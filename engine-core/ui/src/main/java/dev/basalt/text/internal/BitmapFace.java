package dev.basalt.text.internal;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import dev.basalt.app.BasaltException;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteSlice;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A font with a slice of an Aseprite file for each glyph. A glyph's number is its code point. */
final class BitmapFace implements Face {
    /** The pixels between two glyphs. */
    private static final int GAP = 1;

    private static final int BLANK = -1;
    private static final Pattern NUMBERED = Pattern.compile("[Uu]\\+(\\p{XDigit}{2,6})");

    private final Int2ObjectMap<Glyph> glyphs = new Int2ObjectOpenHashMap<>();
    private final int ascent;
    private final int descent;

    BitmapFace(SpriteSheet file) {
        Glyph.Sheet sheet = new Glyph.Sheet(file.image(), file.width(), file.height(), true);
        for (SpriteSlice slice : file.slices()) {
            var key = slice.at(0);
            int point = characterOf(slice.name());
            if (key == null
                    || point == BLANK
                    || key.bounds().width() <= 0
                    || key.bounds().height() <= 0) continue;
            var box = key.bounds();
            var pivot = key.pivot();
            int top = pivot == null ? box.height() : pivot.y();
            glyphs.put(point, new Glyph(sheet, box.x(), box.y(), box.width(), box.height(), 0, top, false));
        }
        if (glyphs.isEmpty()) throw new BasaltException("no slice is named by a character, so it is no font");
        ascent = glyphs.values().stream().mapToInt(Glyph::top).max().orElseThrow();
        descent = glyphs.values().stream()
                .mapToInt(g -> g.height() - g.top())
                .max()
                .orElseThrow();
    }

    private static int characterOf(String name) {
        Matcher numbered = NUMBERED.matcher(name);
        if (numbered.matches()) return Integer.parseInt(numbered.group(1), 16);
        if (name.equalsIgnoreCase("space")) return ' ';
        String composed = Normalizer2.getNFCInstance().normalize(name);
        return composed.codePointCount(0, composed.length()) == 1 ? composed.codePointAt(0) : BLANK;
    }

    @Override
    public boolean covers(String grapheme) {
        String composed = Normalizer2.getNFCInstance().normalize(grapheme);
        return composed.codePoints().allMatch(point -> glyphs.containsKey(point) || isSpace(point) || isHidden(point));
    }

    @Override
    public float ascent(float size) {
        return ascent * zoom(size);
    }

    @Override
    public float descent(float size) {
        return descent * zoom(size);
    }

    @Override
    public List<Shaped> shape(Span span, float size, String language, boolean ligatures) {
        Normalizer2 composer = Normalizer2.getNFCInstance();
        List<Shaped> shaped = new ArrayList<>();
        int zoom = zoom(size);
        for (int at = span.start(), end; at < span.end(); at = end) {
            end = at;
            do {
                end += Character.charCount(Character.codePointAt(span.text(), end, span.end()));
            } while (end < span.end() && !composer.hasBoundaryBefore(Character.codePointAt(span.text(), end)));
            for (int point : composer.normalize(new String(span.text(), at, end - at))
                    .codePoints()
                    .toArray()) {
                int mirrored = span.rightToLeft() ? UCharacter.getMirror(point) : point;
                int shown = isHidden(point) ? BLANK : glyphs.containsKey(mirrored) ? mirrored : point;
                shaped.add(new Shaped(shown, at, advance(shown) * zoom, 0, 0));
            }
        }
        if (span.rightToLeft()) Collections.reverse(shaped);
        return shaped;
    }

    @Override
    public void draw(int glyph, float size, float scale, float x, float y, GlyphSink sink) {
        Glyph image = glyphs.get(glyph);
        if (image == null || isSpace(glyph)) return;
        float texel = zoom(size) * scale, left = Math.round(x), top = Math.round(y - image.top() * texel);
        sink.glyph(image, left, top, left + image.width() * texel, top + image.height() * texel);
    }

    private int advance(int point) {
        if (point == BLANK) return 0;
        Glyph glyph = glyphs.getOrDefault(point, glyphs.get(' '));
        return glyph == null ? Math.max(2, (ascent + descent) / 3) : glyph.width() + GAP;
    }

    private int zoom(float size) {
        return Math.max(1, Math.round(size / (ascent + descent)));
    }

    private static boolean isSpace(int point) {
        return Character.getType(point) == Character.SPACE_SEPARATOR;
    }

    private static boolean isHidden(int point) {
        return UCharacter.hasBinaryProperty(point, UProperty.DEFAULT_IGNORABLE_CODE_POINT);
    }
}
