package dev.basalt.graphics;

/** How jagged edges are smoothed. */
public enum AntiAliasing {
    /** {@link #TAA} from {@link Quality#MEDIUM} up, else {@link #OFF}. */
    AUTO,
    /** One sample a pixel. */
    OFF,
    /** Four samples a pixel. */
    MSAA,
    /** Accumulates frames that are each shifted by part of a pixel, and upscales where the render scale is below 1. */
    TAA
}
