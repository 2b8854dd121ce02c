package dev.basalt.sprite.internal.aseprite;

import static dev.basalt.sprite.internal.aseprite.Pixels.alpha;
import static dev.basalt.sprite.internal.aseprite.Pixels.channel;
import static dev.basalt.sprite.internal.aseprite.Pixels.scale;

import dev.basalt.app.BasaltException;

/** The blend modes, in the order of their numbers in a file, with the rounding that gives Aseprite's own pixels. */
enum Blend {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    static Blend of(int number, String layer) {
        Blend[] modes = values();
        if (number >= modes.length) {
            throw new BasaltException("the layer '" + layer + "' has the unknown blend mode " + number);
        }
        return modes[number];
    }

    int apply(int below, int above, int opacity) {
        int plain = over(below, above, opacity);
        if (this == NORMAL || alpha(below) == 0 || alpha(above) == 0) return plain;
        // The mode counts only as far as there is something below to blend with.
        int blended = over(below, alpha(mix(below, above), alpha(above)), opacity);
        return fade(fade(plain, blended, alpha(below)), blended, scale(alpha(below), scale(alpha(above), opacity)));
    }

    private static int over(int below, int above, int opacity) {
        int cover = scale(alpha(above), opacity);
        if (cover == 0) return below;
        if (cover == 255 || alpha(below) == 0) return alpha(above, cover);
        int total = cover + alpha(below) - scale(alpha(below), cover);
        int result = total << 24;
        for (int i = 0; i < 3; i++) {
            result |= (channel(below, i) + (channel(above, i) - channel(below, i)) * cover / total) << (8 * i);
        }
        return result;
    }

    private static int fade(int from, int to, int share) {
        int result = 0;
        for (int i = 0; i < 4; i++) {
            result |= (channel(from, i) + scale(channel(to, i) - channel(from, i), share)) << (8 * i);
        }
        return result;
    }

    private int mix(int below, int above) {
        return switch (this) {
            case HUE -> lit(saturated(colour(above), chroma(colour(below))), luma(colour(below)));
            case SATURATION -> lit(saturated(colour(below), chroma(colour(above))), luma(colour(below)));
            case COLOR -> lit(colour(above), luma(colour(below)));
            case LUMINOSITY -> lit(colour(below), luma(colour(above)));
            default ->
                Pixels.pack(
                        mixChannel(channel(below, 0), channel(above, 0)),
                        mixChannel(channel(below, 1), channel(above, 1)),
                        mixChannel(channel(below, 2), channel(above, 2)),
                        0);
        };
    }

    private int mixChannel(int below, int above) {
        return switch (this) {
            case MULTIPLY -> scale(below, above);
            case SCREEN -> below + above - scale(below, above);
            case OVERLAY -> hardLight(above, below);
            case DARKEN -> Math.min(below, above);
            case LIGHTEN -> Math.max(below, above);
            case COLOR_DODGE -> ratio(below, 255 - above);
            case COLOR_BURN -> 255 - ratio(255 - below, above);
            case HARD_LIGHT -> hardLight(below, above);
            case SOFT_LIGHT -> softLight(below / 255.0, above / 255.0);
            case DIFFERENCE -> Math.abs(below - above);
            case EXCLUSION -> below + above - 2 * scale(below, above);
            case ADDITION -> Math.min(255, below + above);
            case SUBTRACT -> Math.max(0, below - above);
            case DIVIDE -> ratio(below, above);
            default -> above;
        };
    }

    private static int ratio(int part, int whole) {
        if (part == 0) return 0;
        return part >= whole ? 255 : (part * 255 + whole / 2) / whole;
    }

    private static int hardLight(int base, int light) {
        return light < 128 ? scale(base, 2 * light) : SCREEN.mixChannel(base, 2 * light - 255);
    }

    private static int softLight(double base, double light) {
        double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
        double result =
                light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base) : base + (2 * light - 1) * (lifted - base);
        return (int) (result * 255 + 0.5);
    }

    private static double[] colour(int pixel) {
        return new double[] {channel(pixel, 0) / 255.0, channel(pixel, 1) / 255.0, channel(pixel, 2) / 255.0};
    }

    private static double luma(double[] c) {
        return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
    }

    private static double chroma(double[] c) {
        return c[highest(c)] - c[lowest(c)];
    }

    private static int lowest(double[] c) {
        int other = c[1] < c[2] ? 1 : 2;
        return c[0] < c[other] ? 0 : other;
    }

    private static int highest(double[] c) {
        int other = c[1] > c[2] ? 1 : 2;
        return c[0] > c[other] ? 0 : other;
    }

    /** Among equal channels this can name the lowest or the highest again. Aseprite's pictures show that, so ours do. */
    private static int middle(double[] c) {
        if (c[0] > c[1]) return c[1] > c[2] ? 1 : c[0] > c[2] ? 2 : 0;
        return c[1] <= c[2] ? 1 : c[2] > c[0] ? 2 : 0;
    }

    private static double[] saturated(double[] c, double chroma) {
        int low = lowest(c);
        int middle = middle(c);
        int high = highest(c);
        boolean grey = c[high] <= c[low];
        c[middle] = grey ? 0 : (c[middle] - c[low]) * chroma / (c[high] - c[low]);
        c[high] = grey ? 0 : chroma;
        c[low] = 0;
        return c;
    }

    /** Shifts a colour to a luma, draws it towards grey until it is in range, and packs it. */
    private static int lit(double[] c, double wanted) {
        double shift = wanted - luma(c);
        for (int i = 0; i < 3; i++) c[i] += shift;
        double luma = luma(c);
        double low = c[lowest(c)];
        double high = c[highest(c)];
        int result = 0;
        for (int i = 0; i < 3; i++) {
            double value = c[i];
            if (low < 0) value = luma + (value - luma) * luma / (luma - low);
            if (high > 1) value = luma + (value - luma) * (1 - luma) / (high - luma);
            result |= Math.max(0, Math.min(255, (int) (255 * value))) << (8 * i);
        }
        return result;
    }
}
