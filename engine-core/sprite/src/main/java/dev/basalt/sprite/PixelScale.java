package dev.basalt.sprite;

import dev.basalt.ecs.Resource;

/**
 * How large art is in the world; 16 pixels to a metre unless a game sets another during set-up.
 *
 * @param pixelsPerMetre a power of two keeps every pixel's place exact in floating point
 */
@Resource("basalt.pixel-scale")
public record PixelScale(float pixelsPerMetre) {
    /** Checks the value. */
    public PixelScale {
        if (!(pixelsPerMetre > 0 && Float.isFinite(pixelsPerMetre))) {
            throw new IllegalArgumentException("There must be more than 0 pixels to a metre, not " + pixelsPerMetre);
        }
    }
}
