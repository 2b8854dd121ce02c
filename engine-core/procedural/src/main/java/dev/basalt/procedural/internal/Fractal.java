package dev.basalt.procedural.internal;

import dev.basalt.procedural.Noise;

/** Sums ever finer and fainter copies of a noise. Each is turned and shifted, so that their lattices do not line up. */
public record Fractal(Noise base, int octaves, float lacunarity, float gain, boolean ridged) implements Noise {
    public Fractal {
        if (octaves < 1 || octaves > 24 || !(lacunarity > 1 && lacunarity <= 16) || !(gain > 0 && gain <= 1)) {
            throw new IllegalArgumentException(
                    "A fractal needs 1 to 24 octaves, a lacunarity above 1 and up to 16, and a"
                            + " gain above 0 and up to 1, not " + octaves + ", " + lacunarity + " and " + gain);
        }
    }

    @Override
    public float at(double x, double y) {
        return sum(x, y, 0, false);
    }

    @Override
    public float at(double x, double y, double z) {
        return sum(x, y, z, true);
    }

    private float sum(double x, double y, double z, boolean solid) {
        double u = x, v = y, w = z;
        float sum = 0, total = 0, amplitude = 1, crest = 1;
        for (int octave = 0; octave < octaves; octave++) {
            float value = solid ? base.at(u, v, w) : base.at(u, v);
            if (ridged) {
                // Detail gathers on the crests of the coarser octaves, and valleys stay smooth.
                float ridge = 1 - Math.abs(value);
                value = ridge * ridge * crest;
                crest = Math.min(1, 2 * value);
            }
            sum += value * amplitude;
            total += amplitude;
            amplitude *= gain;
            double turned = (0.8 * u - 0.6 * v) * lacunarity + 17.31;
            v = (0.6 * u + 0.8 * v) * lacunarity + 43.77;
            u = turned;
            w = w * lacunarity + 29.13;
        }
        return ridged ? 2 * sum / total - 1 : sum / total;
    }
}
