package dev.basalt.text;

import dev.basalt.asset.Color;

/** How text looks and is laid out. Lengths are in the units of the UI, or of a {@link Text}. */
public record TextStyle(
        Font font,
        float size,
        Color color,
        Color shadow,
        Align align,
        float letterSpacing,
        float wordSpacing,
        float lineSpacing,
        boolean wrap,
        int maxLines,
        boolean ellipsis) {
    /** White sans-serif text of size 16 that wraps. */
    public static final TextStyle DEFAULT = new TextStyle();

    /** Where a line lies in its box. */
    public enum Align {
        /** Where its paragraph begins: on the right, for right-to-left text. */
        START,
        CENTER,
        END,
        LEFT,
        RIGHT,
        /** With its spaces widened to fill the box, unless it ends a paragraph. */
        JUSTIFY
    }

    /** Checks the numbers. */
    public TextStyle {
        if (!(size > 0 && size <= 4096)) {
            throw new IllegalArgumentException("A text size must be above 0 and at most 4096, not " + size);
        }
        if (!Float.isFinite(letterSpacing + wordSpacing + lineSpacing) || lineSpacing <= 0 || maxLines < 0) {
            throw new IllegalArgumentException(
                    "Spacings must be finite, the line spacing above 0, and the most lines 0 or more");
        }
    }

    /** Creates the {@link #DEFAULT} style. */
    public TextStyle() {
        this(Font.SANS, 16, Color.WHITE, Color.TRANSPARENT, Align.START, 0, 0, 1, true, 0, false);
    }

    /** Returns this style in another font. */
    public TextStyle font(Font value) {
        return new TextStyle(
                value, size, color, shadow, align, letterSpacing, wordSpacing, lineSpacing, wrap, maxLines, ellipsis);
    }

    /** Returns this style at another size: the em of a typeface, or the line height of a bitmap font. */
    public TextStyle size(float value) {
        return new TextStyle(
                font, value, color, shadow, align, letterSpacing, wordSpacing, lineSpacing, wrap, maxLines, ellipsis);
    }

    /** Returns this style in another colour, which multiplies that of a bitmap font. */
    public TextStyle color(Color value) {
        return new TextStyle(
                font, size, value, shadow, align, letterSpacing, wordSpacing, lineSpacing, wrap, maxLines, ellipsis);
    }

    /** Returns this style with a drop shadow; a transparent one is none. */
    public TextStyle shadow(Color value) {
        return new TextStyle(
                font, size, color, value, align, letterSpacing, wordSpacing, lineSpacing, wrap, maxLines, ellipsis);
    }

    /** Returns this style with its lines aligned another way. */
    public TextStyle align(Align value) {
        return new TextStyle(
                font, size, color, shadow, value, letterSpacing, wordSpacing, lineSpacing, wrap, maxLines, ellipsis);
    }

    /** Returns this style with room added after each character, except in scripts whose letters join. */
    public TextStyle letterSpacing(float value) {
        return new TextStyle(
                font, size, color, shadow, align, value, wordSpacing, lineSpacing, wrap, maxLines, ellipsis);
    }

    /** Returns this style with room added to each space. */
    public TextStyle wordSpacing(float value) {
        return new TextStyle(
                font, size, color, shadow, align, letterSpacing, value, lineSpacing, wrap, maxLines, ellipsis);
    }

    /** Returns this style with its lines apart by a multiple of the font's line height. */
    public TextStyle lineSpacing(float value) {
        return new TextStyle(
                font, size, color, shadow, align, letterSpacing, wordSpacing, value, wrap, maxLines, ellipsis);
    }

    /** Returns this style with long lines broken, or else clipped. */
    public TextStyle wrap(boolean value) {
        return new TextStyle(
                font, size, color, shadow, align, letterSpacing, wordSpacing, lineSpacing, value, maxLines, ellipsis);
    }

    /** Returns this style cut off after some lines; 0 is no limit. */
    public TextStyle maxLines(int value) {
        return new TextStyle(
                font, size, color, shadow, align, letterSpacing, wordSpacing, lineSpacing, wrap, value, ellipsis);
    }

    /** Returns this style with an ellipsis where the text is cut off. */
    public TextStyle ellipsis(boolean value) {
        return new TextStyle(
                font, size, color, shadow, align, letterSpacing, wordSpacing, lineSpacing, wrap, maxLines, value);
    }
}
