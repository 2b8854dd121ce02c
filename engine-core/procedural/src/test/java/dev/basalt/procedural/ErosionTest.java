package dev.basalt.procedural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class ErosionTest {
    private static final int SIDE = 96;
    private static final Noise HILLS = Noise.simplex(1).fractal(3).sized(400);

    /** A cone of radius 24 samples on a plain. */
    private static float[] mountain() {
        float[] heights = new float[SIDE * SIDE];
        for (int i = 0; i < heights.length; i++) heights[i] = (float) Math.max(0, 24 - radius(i));
        return heights;
    }

    private static double radius(int sample) {
        return Math.hypot(sample % SIDE - 48, sample / SIDE - 48);
    }

    @Test
    void movesSoilFromTheSlopesToTheirFootAndLosesNone() {
        float[] before = mountain(), after = mountain();
        Erosion.of(1).apply(after, SIDE, 2);
        double slopes = 0, foot = 0;
        for (int i = 0; i < after.length; i++) {
            if (radius(i) < 20) slopes += after[i] - before[i];
            if (radius(i) >= 20) foot += after[i] - before[i];
            assertThat(after[i]).isBetween(-0.5f, 24f);
        }
        assertThat(slopes).isLessThan(-200);
        assertThat(foot).isCloseTo(-slopes, withinPercentage(0.01));
    }

    @Test
    void leavesLevelGroundAlone() {
        assertThat(Erosion.of(1).apply((x, z) -> 7, 4).at(511, -3)).isEqualTo(7);
    }

    @Test
    void endlessGroundHasNoStepAtATilesEdgeAndIgnoresTheOrderOfVisits() {
        Heights plain = (x, z) -> 60 * HILLS.at(x, z);
        Heights forwards = Erosion.of(3).apply(plain, 4),
                backwards = Erosion.of(3).apply(plain, 4);
        // This tile takes the slot of one below, and must then give it up.
        backwards.at(16 * 512 + 256, 256);
        float greatestChange = 0;
        for (double x = -100; x < 100; x += 0.05) {
            assertThat(forwards.at(x + 0.05, 200)).isCloseTo(forwards.at(x, 200), within(0.2f));
            assertThat(backwards.at(-x, 200)).isEqualTo(forwards.at(-x, 200));
            greatestChange = Math.max(greatestChange, Math.abs(forwards.at(x, 200) - plain.at(x, 200)));
        }
        assertThat(greatestChange).isGreaterThan(1);
    }

    @Test
    void refusesABadGridUntouched() {
        float[] heights = mountain();
        heights[9] = Float.NaN;
        assertThatThrownBy(() -> Erosion.of(1).apply(heights, SIDE, 1)).hasMessage("Height 9 is NaN");
        assertThatThrownBy(() -> Erosion.of(1).apply(heights, 97, 1)).hasMessageContaining("no grid of 97 columns");
    }
}
