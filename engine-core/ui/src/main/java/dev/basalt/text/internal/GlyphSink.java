package dev.basalt.text.internal;

/** Takes each glyph of a text with its rectangle, in pixels with y down. */
@FunctionalInterface
public interface GlyphSink {
    void glyph(Glyph glyph, float left, float top, float right, float bottom);
}
