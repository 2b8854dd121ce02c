package dev.basalt.graphics;

/** How jagged edges are smoothed. */
public enum AntiAliasing {
    /**
     * {@link #MSAA} on a GPU and in screenshots; {@link #OFF} in a software driver's other frames, where it is slow.
     */
    AUTO,
    /** One sample a pixel. */
    OFF,
    /** Four samples a pixel. */
    MSAA
}
