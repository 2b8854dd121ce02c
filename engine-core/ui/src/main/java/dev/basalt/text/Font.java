package dev.basalt.text;

import dev.basalt.asset.Asset;
import dev.basalt.sprite.SpriteSheet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Font files in order of preference. Each character comes from the first that has it, and failing all from {@link
 * #SANS}.
 *
 * <pre>{@code Font body = Font.of(Assets.LILITA).or(Font.of(Assets.NOTO_SANS_JP));}</pre>
 */
public record Font(List<Source> sources) {
    /** DejaVu Sans, which has Latin, Greek, Cyrillic, Arabic, Hebrew and many symbols, but no CJK. */
    public static final Font SANS = builtIn("DejaVuSans");

    /** DejaVu Sans Bold. */
    public static final Font BOLD = builtIn("DejaVuSans-Bold");

    /** DejaVu Serif. */
    public static final Font SERIF = builtIn("DejaVuSerif");

    /** DejaVu Sans Mono. */
    public static final Font MONO = builtIn("DejaVuSansMono");

    /** What a font's path names. */
    public enum Kind {
        TYPEFACE,
        BITMAP,
        BUILT_IN
    }

    /** One file of a font, and a factor on the size at which it is used. */
    public record Source(Kind kind, String path, float scale) {
        /** Checks the factor. */
        public Source {
            if (!(scale >= 0.01f && scale <= 100)) {
                throw new IllegalArgumentException("A font's scale must be from 0.01 to 100, not " + scale);
            }
        }
    }

    /** Copies the list. */
    public Font {
        sources = List.copyOf(sources);
    }

    /** Returns the font of a TrueType or OpenType file. */
    public static Font of(Asset<Typeface> file) {
        return new Font(List.of(new Source(Kind.TYPEFACE, file.path(), 1)));
    }

    /**
     * Returns the font of an Aseprite file with a slice for each glyph. A slice is named by its character, or {@code
     * space}, or as {@code U+00E9}. Its pivot, or else its bottom edge, lies on the baseline. Glyphs stand one pixel
     * apart, and are enlarged only by whole multiples.
     */
    public static Font bitmap(Asset<SpriteSheet> file) {
        return new Font(List.of(new Source(Kind.BITMAP, file.path(), 1)));
    }

    /** Returns this font, with another for the characters that it lacks. */
    public Font or(Font fallback) {
        return new Font(
                Stream.concat(sources.stream(), fallback.sources.stream()).toList());
    }

    /** Returns this font larger or smaller, so that as a fallback it can match the font before it. */
    public Font scaled(float factor) {
        return new Font(sources.stream()
                .map(source -> new Source(source.kind, source.path, source.scale * factor))
                .toList());
    }

    private static Font builtIn(String name) {
        return new Font(List.of(new Source(Kind.BUILT_IN, name, 1)));
    }
}
