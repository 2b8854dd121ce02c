package dev.basalt.text.internal;

import java.util.List;

/** One font file, ready to shape and draw. Sizes and results are in layout units, unless called pixels. */
interface Face extends AutoCloseable {
    /** A glyph, the index of the first character that it stands for, and its place relative to the pen, with y down. */
    record Shaped(int glyph, int cluster, float advance, float x, float y) {}

    /** Characters of one script and direction, and the part of their line that they may join with. */
    record Span(char[] text, int lineStart, int lineEnd, int start, int end, boolean rightToLeft) {}

    /** Returns whether it can show a user-perceived character. */
    boolean covers(String grapheme);

    float ascent(float size);

    /** Returns the distance from the baseline down to the top of the next line. */
    float descent(float size);

    /** Returns a span's glyphs from left to right. */
    List<Shaped> shape(Span span, float size, String language, boolean ligatures);

    /** Draws a glyph whose pen is at a pixel position, with {@code scale} pixels to a unit. */
    void draw(int glyph, float size, float scale, float x, float y, GlyphSink sink);

    /** Drops the images that it has put in the atlas. */
    default void forgetImages() {}

    @Override
    default void close() {}
}
