package dev.basalt.examples.sandbox;

import dev.basalt.math.Maths;

/** Smooth random values from 0 to 1 that repeat over the unit square, so that their textures tile. */
final class Noise {
    private Noise() {}

    static float random(int x, int y) {
        int bits = (x * 0x9e3779b1) ^ (y * 0x85ebca6b);
        bits = (bits ^ (bits >>> 15)) * 0x2c1b3c6d;
        return (((bits ^ (bits >>> 13)) * 0x297a2d39) >>> 8) / (float) (1 << 24);
    }

    /** With so many cells across and down. */
    static float smooth(float u, float v, int across, int down) {
        int x = (int) Math.floor(u * across);
        int y = (int) Math.floor(v * down);
        float s = Maths.smoothstep(0, 1, u * across - x);
        int left = Math.floorMod(x, across) + 131 * across;
        int right = Math.floorMod(x + 1, across) + 131 * across;
        int top = Math.floorMod(y, down);
        int bottom = Math.floorMod(y + 1, down);
        return Maths.lerp(
                Maths.lerp(random(left, top), random(right, top), s),
                Maths.lerp(random(left, bottom), random(right, bottom), s),
                Maths.smoothstep(0, 1, v * down - y));
    }

    /** A sum of ever finer and fainter layers. */
    static float rough(float u, float v, int cells, int layers) {
        float sum = 0.5f;
        float weight = 0.5f;
        for (int i = 0; i < layers; i++) {
            sum += weight * (smooth(u + 0.37f * i, v + 0.19f * i, cells << i, cells << i) - 0.5f);
            weight *= 0.55f;
        }
        return sum;
    }
}
