package dev.basalt.mixer.internal.decode.vorbis;

import java.util.Arrays;

/** The inverse modified cosine transform for one block size, by way of a complex FFT of a quarter of that size. */
final class Imdct {
    /** The number of samples in a block, which is twice that of its spectrum. */
    final int size;
    /** The rising half of the window. */
    final float[] slope;

    private final int[] reversed;
    /** Pairs of cosine and sine: the turns before the FFT, after it, and within it. */
    private final float[] before;

    private final float[] after;
    private final float[] roots;

    Imdct(int size) {
        this.size = size;
        int half = size / 2, points = size / 4;
        slope = new float[half];
        for (int i = 0; i < half; i++) {
            double sine = StrictMath.sin((i + 0.5) / half * Math.PI / 2);
            slope[i] = (float) StrictMath.sin(sine * sine * Math.PI / 2);
        }
        reversed = new int[points];
        Arrays.setAll(reversed, i -> Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(points) + 1));
        before = turns(points, Math.PI / half, 0.25);
        after = turns(points, Math.PI / half, 0);
        roots = turns(points / 2, 2 * Math.PI / points, 0);
    }

    private static float[] turns(int count, double step, double offset) {
        float[] pairs = new float[2 * count];
        for (int i = 0; i < count; i++) {
            pairs[2 * i] = (float) StrictMath.cos(step * (i + offset));
            pairs[2 * i + 1] = (float) -StrictMath.sin(step * (i + offset));
        }
        return pairs;
    }

    /** Turns a spectrum, which it overwrites, into a block of samples that has not been windowed. */
    void transform(float[] spectrum, float[] block) {
        int half = size / 2, points = size / 4;
        for (int i = 0; i < points; i++) {
            float re = spectrum[2 * i], im = spectrum[half - 1 - 2 * i];
            block[2 * reversed[i]] = re * before[2 * i] - im * before[2 * i + 1];
            block[2 * reversed[i] + 1] = re * before[2 * i + 1] + im * before[2 * i];
        }
        fft(block, points);
        for (int i = 0; i < points; i++) {
            float re = block[2 * i], im = block[2 * i + 1];
            spectrum[2 * i] = re * after[2 * i] - im * after[2 * i + 1];
            spectrum[half - 1 - 2 * i] = -(re * after[2 * i + 1] + im * after[2 * i]);
        }
        // That was a DCT-IV, and the block is its result unfolded: odd about the first quarter, even about the third.
        for (int i = 0; i < points; i++) {
            block[i] = spectrum[points + i];
            block[half - 1 - i] = -spectrum[points + i];
            block[half + points - 1 - i] = -spectrum[i];
            block[half + points + i] = -spectrum[i];
        }
    }

    private void fft(float[] z, int points) {
        for (int span = 1; span < points; span *= 2) {
            for (int k = 0; k < span; k++) {
                float cos = roots[k * (points / span)], sin = roots[k * (points / span) + 1];
                for (int a = 2 * k; a < 2 * points; a += 4 * span) {
                    int b = a + 2 * span;
                    float re = z[b] * cos - z[b + 1] * sin, im = z[b] * sin + z[b + 1] * cos;
                    z[b] = z[a] - re;
                    z[b + 1] = z[a + 1] - im;
                    z[a] += re;
                    z[a + 1] += im;
                }
            }
        }
    }
}
