package dev.basalt.graphics;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Changes to the picture's colour. All but the table apply to linear light, before tone mapping, in the order below.
 *
 * @param temperature from -1, cooler, to 1, warmer
 * @param tint from -1, greener, to 1, pinker
 * @param shadows multiplies dark colours
 * @param midtones multiplies those around middle grey
 * @param highlights multiplies bright ones
 * @param contrast the power on brightness, about middle grey; 1 changes nothing
 * @param saturation 0 is grey, and 1 changes nothing
 * @param vignette how much of the light the corners lose, from 0 to 1
 * @param table looks up each displayed sRGB colour: a strip of N squares of N by N texels, with red growing to the right
 *     in each, green downwards, and blue from square to square
 */
public record ColorGrading(
        float temperature,
        float tint,
        Color shadows,
        Color midtones,
        Color highlights,
        float contrast,
        float saturation,
        float vignette,
        @Nullable Asset<TextureData> table) {
    /** Changes nothing, and costs nothing. */
    public static final ColorGrading NONE =
            new ColorGrading(0, 0, Color.WHITE, Color.WHITE, Color.WHITE, 1, 1, 0, null);

    /** Checks the values. */
    public ColorGrading {
        PostProcessing.requireBetween("The temperature", temperature, -1, 1);
        PostProcessing.requireBetween("The tint", tint, -1, 1);
        PostProcessing.requireBetween("The contrast", contrast, 0.1f, 4);
        PostProcessing.requireBetween("The saturation", saturation, 0, 4);
        PostProcessing.requireBetween("The vignette", vignette, 0, 1);
        Objects.requireNonNull(shadows, "shadows");
        Objects.requireNonNull(midtones, "midtones");
        Objects.requireNonNull(highlights, "highlights");
    }

    /** Returns this grading with another temperature and tint. */
    public ColorGrading whiteBalance(float warmer, float pinker) {
        return new ColorGrading(warmer, pinker, shadows, midtones, highlights, contrast, saturation, vignette, table);
    }

    /** Returns this grading with other factors on dark, middling and bright colours. */
    public ColorGrading tones(Color dark, Color middle, Color bright) {
        return new ColorGrading(temperature, tint, dark, middle, bright, contrast, saturation, vignette, table);
    }

    /** Returns this grading with another contrast. */
    public ColorGrading contrast(float other) {
        return new ColorGrading(temperature, tint, shadows, midtones, highlights, other, saturation, vignette, table);
    }

    /** Returns this grading with another saturation. */
    public ColorGrading saturation(float other) {
        return new ColorGrading(temperature, tint, shadows, midtones, highlights, contrast, other, vignette, table);
    }

    /** Returns this grading with another vignette. */
    public ColorGrading vignette(float other) {
        return new ColorGrading(temperature, tint, shadows, midtones, highlights, contrast, saturation, other, table);
    }

    /** Returns this grading with another look-up table, or none. */
    public ColorGrading table(@Nullable Asset<TextureData> other) {
        return new ColorGrading(
                temperature, tint, shadows, midtones, highlights, contrast, saturation, vignette, other);
    }
}
