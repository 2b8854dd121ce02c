package dev.basalt.procedural;

import dev.basalt.procedural.internal.ErodedTiles;
import dev.basalt.procedural.internal.Rainfall;

/**
 * Wears ground down with drops of rain, which pick soil up as they speed downhill and leave it where they slow. That cuts
 * gullies, sharpens ridges and fills valleys. No soil is lost or made.
 *
 * @param seed decides where the drops fall
 * @param rain how many drops fall on each sample, from 0 to 64; the time taken grows with it
 * @param strength how much soil a drop can carry, from 0 to 16
 */
public record Erosion(long seed, float rain, float strength) {
    /** Checks the values. */
    public Erosion {
        if (!(rain >= 0 && rain <= 64 && strength >= 0 && strength <= 16)) {
            throw new IllegalArgumentException(
                    "Erosion needs rain from 0 to 64 and strength from 0 to 16, not " + rain + " and " + strength);
        }
    }

    /** Returns erosion with rain and strength of 1. */
    public static Erosion of(long seed) {
        return new Erosion(seed, 1, 1);
    }

    /** Returns this erosion with another amount of rain. */
    public Erosion rain(float dropsPerSample) {
        return new Erosion(seed, dropsPerSample, strength);
    }

    /** Returns this erosion with another strength. */
    public Erosion strength(float factor) {
        return new Erosion(seed, rain, factor);
    }

    /**
     * Erodes a grid in place.
     *
     * @param heights in metres, with the sample of a column and row at {@code row * columns + column}
     * @param spacing the metres between samples
     */
    public void apply(float[] heights, int columns, float spacing) {
        if (columns < 4 || heights.length % columns != 0 || heights.length / columns < 4) {
            throw new IllegalArgumentException(
                    heights.length + " heights are no grid of " + columns + " columns that is at least 4 by 4");
        }
        for (int i = 0; i < heights.length; i++) {
            if (!Float.isFinite(heights[i])) throw new IllegalArgumentException("Height " + i + " is " + heights[i]);
        }
        new Rainfall(this, heights, columns, checked(spacing)).fall(0, 0);
    }

    /**
     * Returns endless ground, eroded on a grid with this many metres between samples. Tiles of 128 samples are eroded when
     * they are first needed and blended where they overlap. At most 256 are kept, in 32 MB.
     */
    public Heights apply(Heights ground, float spacing) {
        return new ErodedTiles(this, ground, checked(spacing));
    }

    private static float checked(float spacing) {
        if (!(spacing > 0 && Float.isFinite(spacing))) {
            throw new IllegalArgumentException("The spacing of heights must be above 0 and finite, not " + spacing);
        }
        return spacing;
    }
}
