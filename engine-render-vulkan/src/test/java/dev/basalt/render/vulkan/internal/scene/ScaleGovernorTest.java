package dev.basalt.render.vulkan.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScaleGovernorTest {
    /** Runs frames that cost so many milliseconds for all pixels and for the rest, and returns the scales used. */
    private static List<Float> run(ScaleGovernor governor, double pixels, double rest) {
        List<Float> scales = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            double drawing = pixels * governor.scale() * governor.scale() + (i % 20 == 7 ? 3000 : 0);
            governor.note((long) (1e6 * (drawing + rest)), (long) (1e6 * drawing));
            scales.add(governor.scale());
        }
        return scales;
    }

    @Test
    void itSettlesOnTheLargestScaleThatIsFastEnoughAndClimbsBack() {
        ScaleGovernor governor = new ScaleGovernor();

        assertThat(run(governor, 300, 20).subList(20, 100)).containsOnly(0.5f);
        assertThat(run(governor, 40, 20).subList(30, 100)).containsOnly(1f);
    }

    @Test
    void aGameThatIsSlowByItselfKeepsItsPixels() {
        assertThat(run(new ScaleGovernor(), 20, 200)).containsOnly(1f);
    }

    @Test
    void aLargeWindowStartsSmallAndGetsAllItsPixelsIfTheyAreCheap() {
        for (double rest : new double[] {10, 200}) {
            ScaleGovernor governor = new ScaleGovernor();
            governor.start(1280 * 720);
            assertThat(governor.scale()).isEqualTo(0.5f);
            assertThat(run(governor, 10, rest).subList(rest > 100 ? 15 : 5, 100))
                    .containsOnly(1f);
        }
    }
}
