package dev.basalt.examples.weather;

import dev.basalt.math.Maths;

/** Smooth random values from 0 to 1, the same in every run. */
final class Noise {
    private Noise() {}

    static float at(int x, int y) {
        int bits = (x * 374_761_393 + y * 668_265_263) ^ 0x5bd1e995;
        bits = (bits ^ bits >>> 13) * 1_274_126_177;
        return ((bits ^ bits >>> 16) >>> 8) / 16_777_216f;
    }

    static float smooth(float x, float y) {
        int left = (int) Math.floor(x), top = (int) Math.floor(y);
        float across = Maths.smoothstep(0, 1, x - left), down = Maths.smoothstep(0, 1, y - top);
        return Maths.lerp(
                Maths.lerp(at(left, top), at(left + 1, top), across),
                Maths.lerp(at(left, top + 1), at(left + 1, top + 1), across),
                down);
    }

    /** With detail at finer and finer scales. */
    static float rough(float x, float y, int octaves) {
        float sum = 0, total = 0, weight = 1;
        for (int i = 0; i < octaves; i++, weight /= 2) {
            sum += weight * smooth(x / weight + 17 * i, y / weight);
            total += weight;
        }
        return sum / total;
    }
}
