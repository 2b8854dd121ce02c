package dev.basalt.procedural.internal;

import dev.basalt.procedural.Noise;

/** A noise whose coordinates are pushed about by another, which is sampled far apart for each axis. */
public record Warped(Noise base, Noise by, double distance) implements Noise {
    private static final double APART = 76_543.21;

    @Override
    public float at(double x, double y) {
        return base.at(x + distance * by.at(x, y), y + distance * by.at(x + APART, y - APART));
    }

    @Override
    public float at(double x, double y, double z) {
        return base.at(
                x + distance * by.at(x, y, z),
                y + distance * by.at(x + APART, y - APART, z),
                z + distance * by.at(x - APART, y, z + APART));
    }
}
