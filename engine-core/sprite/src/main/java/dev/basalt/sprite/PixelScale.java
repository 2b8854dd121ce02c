package dev.basalt.sprite;

import dev.basalt.ecs.Resource;

/**
 * How large art is in the world; 16 pixels to a metre unless a game sets another during set-up.
 *
 * @param pixelsPerMeter a power of two keeps every pixel's place exact in floating point
 */
@Resource("basalt.pixel-scale")
public record PixelScale(float pixelsPerMeter) {
    /** Checks the value. */
    public PixelScale {
        if (!(pixelsPerMeter > 0 && Float.isFinite(pixelsPerMeter))) {
            throw new IllegalArgumentException("There must be more than 0 pixels to a metre, not " + pixelsPerMeter);
        }
    }
}
