package dev.basalt.procedural.internal;

import dev.basalt.procedural.Noise;

/** A noise whose coordinates are divided by a size. */
public record Stretched(Noise base, double size) implements Noise {
    public Stretched {
        if (!(size > 0 && Double.isFinite(size))) {
            throw new IllegalArgumentException("A noise's size must be above 0 and finite, not " + size);
        }
    }

    @Override
    public float at(double x, double y) {
        return base.at(x / size, y / size);
    }

    @Override
    public float at(double x, double y, double z) {
        return base.at(x / size, y / size, z / size);
    }
}
