package dev.basalt.procedural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.math.Rng;
import dev.basalt.procedural.internal.Lattice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NoiseTest {
    static Stream<Noise> continuous() {
        return Stream.of(
                Noise.perlin(1),
                Noise.simplex(1),
                Noise.cellular(1),
                Noise.cellEdges(1),
                Noise.tiling(1, 8, 6, 2).sized(8),
                Noise.simplex(1).fractal(3).sized(2),
                Noise.perlin(1).ridged(3).sized(4).warped(Noise.simplex(2).sized(4), 0.5));
    }

    @ParameterizedTest
    @MethodSource("continuous")
    void staysInItsRangeAndNeverJumpsNearOrFar(Noise noise) {
        for (double start : new double[] {-50, 3e9}) {
            FloatSummary flat = new FloatSummary(), solid = new FloatSummary();
            for (int i = 0; i < 30_000; i++) {
                double x = start + i * 0.0031, y = -40 + i * 0.0017, z = i * 0.0011;
                flat.add(noise.at(x, y));
                solid.add(noise.at(x, y, z));
            }
            for (FloatSummary summary : List.of(flat, solid)) {
                assertThat(summary.min).isBetween(-1f, -0.4f);
                assertThat(summary.max).isBetween(0.3f, 1f);
                assertThat(summary.greatestStep).isLessThan(0.035f);
            }
        }
    }

    @Test
    void tilingNoiseRepeatsAfterOneUnitAndNoSooner() {
        Noise noise = Noise.tiling(3, 5, 2, 4);
        for (double x = -1; x < 1; x += 0.125) {
            assertThat(noise.at(x + 1, 0.3 - 2)).isCloseTo(noise.at(x, 0.3), within(1e-5f));
            assertThat(noise.at(x - 3, 1.3, 0.7)).isCloseTo(noise.at(x, 0.3, 0.7), within(1e-5f));
            assertThat(noise.at(x + 0.2, 0.8)).isNotEqualTo(noise.at(x, 0.3));
        }
        assertThat(noise.at(-1e-20, 0)).isEqualTo(noise.at(0, 0));
        assertThatThrownBy(() -> Noise.tiling(3, 0, 2, 4)).hasMessageContaining("at least 1");
    }

    @Test
    void gradientNoiseAveragesZeroAndOtherSeedsAreUnrelated() {
        for (LongFunction<Noise> kind :
                List.<LongFunction<Noise>>of(Noise::perlin, Noise::simplex, Noise::cellValues)) {
            double sum = 0, product = 0;
            Rng rng = new Rng(1);
            for (int i = 0; i < 20_000; i++) {
                float x = rng.range(-300f, 300f), y = rng.range(-300f, 300f);
                sum += kind.apply(7).at(x, y);
                product += kind.apply(7).at(x, y) * kind.apply(8).at(x, y);
            }
            assertThat(sum / 20_000).isCloseTo(0, within(0.015));
            assertThat(product / 20_000).isCloseTo(0, within(0.01));
        }
        assertThat(Noise.perlin(3).at(-4, 9, 2)).isCloseTo(0, within(0f));
    }

    @Test
    void cellularNoiseAgreesWithASearchOfEveryNearbyPoint() {
        Rng rng = new Rng(2);
        for (int i = 0; i < 2000; i++) {
            double x = rng.range(0f, 1f), y = rng.range(0f, 1f);
            List<Double> distances = new ArrayList<>();
            for (int cell = 0; cell < 81; cell++) {
                long a = cell % 9 - 4, b = cell / 9 - 4, hash = Lattice.hash(Lattice.mix(i), a, b, 0);
                distances.add(Math.hypot(a + Lattice.unit(hash, 0) - x, b + Lattice.unit(hash, 1) - y));
            }
            Collections.sort(distances);
            assertThat((double) Noise.cellular(i).at(x, y))
                    .isCloseTo(2 * Math.min(1, distances.get(0)) - 1, within(1e-5));
            assertThat((double) Noise.cellEdges(i).at(x, y))
                    .isCloseTo(2 * Math.min(1, distances.get(1) - distances.get(0)) - 1, within(1e-5));
        }
    }

    @Test
    void refusesSizesAndOctavesThatMakeNoSense() {
        assertThatThrownBy(() -> Noise.perlin(0).sized(0)).hasMessageContaining("size must be above 0");
        assertThatThrownBy(() -> Noise.perlin(0).fractal(0)).hasMessageContaining("1 to 24 octaves");
    }

    private static final class FloatSummary {
        float min = Float.MAX_VALUE;
        float max = -Float.MAX_VALUE;
        float greatestStep;
        private float last = Float.NaN;

        void add(float value) {
            min = Math.min(min, value);
            max = Math.max(max, value);
            if (!Float.isNaN(last)) greatestStep = Math.max(greatestStep, Math.abs(value - last));
            last = value;
        }
    }
}
