package dev.basalt.graphics;

/**
 * Scales the light so that the picture averages middle grey, as an eye adapts. {@link GraphicsSettings#exposure()}
 * multiplies the result.
 *
 * @param min the least factor, for the brightest scenes
 * @param max the greatest, which keeps a night dark
 * @param seconds the time in which it makes about two thirds of a change; it jumps at a cut
 */
public record AutoExposure(float min, float max, float seconds) {
    /** A factor of 1, which costs nothing. */
    public static final AutoExposure OFF = new AutoExposure(1, 1, 0);

    /** Four stops either way, in about a second. */
    public static final AutoExposure EYE = new AutoExposure(1 / 16f, 16, 0.7f);

    /** Checks the values. */
    public AutoExposure {
        PostProcessing.requireBetween("The least exposure", min, 1e-6f, 1e6f);
        PostProcessing.requireBetween("The greatest exposure", max, min, 1e6f);
        PostProcessing.requireBetween("The time to adapt", seconds, 0, 3600);
    }
}
