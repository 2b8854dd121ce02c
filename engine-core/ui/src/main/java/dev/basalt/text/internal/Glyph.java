package dev.basalt.text.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;

/**
 * A glyph's image: a rectangle of texels, whose top left lies {@code left} texels to the right of the pen and {@code
 * top} above the baseline.
 *
 * @param colored whether it keeps its own colours, as an emoji does
 */
public record Glyph(Sheet sheet, int x, int y, int width, int height, int left, int top, boolean colored) {
    /** A texture of glyphs. */
    public record Sheet(Asset<TextureData> texture, int width, int height, boolean pixelated) {}
}
