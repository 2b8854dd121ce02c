package dev.basalt.audio;

import dev.basalt.audio.internal.Require;
import dev.basalt.ecs.Checked;

/**
 * How a sound grows quieter with distance. It has its full volume within {@code near} and is silent beyond {@code
 * far}; over the last tenth of the way between them it fades, so that nothing cuts out.
 *
 * @param near in metres
 * @param far in metres; may be infinite unless the model is linear
 * @param rolloff how steep the curve is; 1 is natural
 */
public record Falloff(
        Model model,
        @Checked(min = 1e-6f) float near,
        @Checked(min = 0, max = Float.POSITIVE_INFINITY) float far,
        @Checked(min = 0) float rolloff) {
    /** As loud at any distance, though still heard from its direction. */
    public static final Falloff NONE = new Falloff(Model.INVERSE, 1, Float.POSITIVE_INFINITY, 0);

    /** The curve, at a distance {@code d}. */
    public enum Model {
        /** {@code near / (near + rolloff * (d - near))}, as in open air. */
        INVERSE,
        /** {@code 1 - rolloff * (d - near) / (far - near)}, which suits games seen from above. */
        LINEAR,
        /** {@code (d / near)} to the power of {@code -rolloff}. */
        EXPONENTIAL
    }

    /** Returns the falloff of open air: half the amplitude at twice the distance. */
    public static Falloff inverse(float near, float far) {
        return checked(Model.INVERSE, near, far, 1);
    }

    /** Returns a straight line down to silence. */
    public static Falloff linear(float near, float far) {
        return checked(Model.LINEAR, near, Require.notNegative("A linear falloff's far distance", far), 1);
    }

    /** Returns a power of the distance. */
    public static Falloff exponential(float near, float far, float rolloff) {
        return checked(Model.EXPONENTIAL, near, far, rolloff);
    }

    /** Returns a copy with another steepness. */
    public Falloff rolloff(float value) {
        return checked(model, near, far, value);
    }

    private static Falloff checked(Model model, float near, float far, float rolloff) {
        if (!(near > 0 && far > near)) {
            throw new IllegalArgumentException(
                    "A falloff needs 0 < near < far, but near is " + near + " and far is " + far);
        }
        return new Falloff(model, near, far, Require.notNegative("A falloff's rolloff", rolloff));
    }
}
