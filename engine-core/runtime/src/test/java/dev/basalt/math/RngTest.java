package dev.basalt.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class RngTest {
    private final Rng rng = new Rng(42);

    @Test
    void isSplitMix64AsInTheJdk() {
        SplittableRandom reference = new SplittableRandom(42);
        for (int i = 0; i < 1000; i++) assertThat(rng.nextLong()).isEqualTo(reference.nextLong());
    }

    @Test
    void integersAreEven() {
        assertEven(i -> rng.range(-3, 17) + 3);
        assertEven(i -> (int) (rng.nextFloat() * 20));
        assertEven(i -> (int) ((rng.range(Integer.MIN_VALUE, Integer.MAX_VALUE) + 0x1p31) / 0x1p32 * 20));
    }

    @Test
    void hashesAreEvenAlongEachArgument() {
        assertEven(i -> (int) (rng.hashFloat(i, 7, 0) * 20));
        assertEven(i -> (int) (rng.hashFloat((long) i << 32, 7, 0) * 20));
        assertEven(i -> (int) (rng.hashFloat(7, i, 0) * 20));
        assertEven(i -> (int) (rng.hashFloat(7, 7, i) * 20));
        assertEven(i -> (int) (new Rng(i).hashFloat(7, 7, 0) * 20));
    }

    @Test
    void hashesDoNotCollideOrDependOnDraws() {
        Set<Long> seen = new HashSet<>();
        for (int i = 0; i < 64_000; i++) seen.add(rng.hash(i % 40, i / 40 % 40, i / 1600));
        assertThat(seen).hasSize(64_000);
        rng.nextLong();
        assertThat(rng.hash(1, 2, 3)).isEqualTo(new Rng(42).hash(1, 2, 3)).isEqualTo(-8182869114225924265L);
    }

    @Test
    void aFloatRangeNeverGivesItsEnd() {
        for (int i = 0; i < 1000; i++) {
            assertThat(rng.range(1f, Math.nextUp(1f))).isEqualTo(1);
        }
        assertThat(rng.range(2f, 2f)).isEqualTo(2);
        assertThatIllegalArgumentException().isThrownBy(() -> rng.range(3, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> rng.range(1f, Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> rng.pick(List.of()));
    }

    @Test
    void gaussiansHaveUnitVariance() {
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
        for (int i = 0; i < 100_000; i++) {
            double value = rng.gaussian();
            values.accept(value);
            squares.accept(value * value);
        }
        assertThat(values.getAverage()).isCloseTo(0, within(0.01));
        assertThat(squares.getAverage()).isCloseTo(1, within(0.02));
    }

    @Test
    void directionsCoverTheSphereEvenly() {
        // By Archimedes, each coordinate of a uniform direction is uniform.
        Vector3f v = new Vector3f();
        assertEven(i -> (int) ((rng.direction(v).x + 1) * 9.9999f));
        assertThat(v.length()).isCloseTo(1, within(1e-6f));
    }

    @Test
    void everyShuffleIsEquallyLikely() {
        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (int i = 0; i < 60_000; i++) {
            List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
            rng.shuffle(list);
            counts.merge(list, 1, Integer::sum);
        }
        assertThat(counts.values()).hasSize(6).allMatch(count -> Math.abs(count - 10_000) < 400);
    }

    /** A chi-squared test of 20 bins, which chance fails once in 10,000. */
    private static void assertEven(IntUnaryOperator binOfSample) {
        int[] bins = new int[20];
        for (int i = 0; i < 40_000; i++) bins[binOfSample.applyAsInt(i)]++;
        double chiSquared = 0;
        for (int count : bins) chiSquared += (count - 2000.0) * (count - 2000.0) / 2000;
        assertThat(chiSquared).isLessThan(50.8);
    }
}
