package dev.basalt.examples.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.transform.Transform;
import org.junit.jupiter.api.Test;

class SandboxTest {
    /** The height of the highest crate after some ticks. */
    private static float topAfter(int ticks, boolean autoplay) {
        try (App app = App.start(
                new Sandbox(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS).autoplay(autoplay))) {
            for (int i = 0; i < ticks; i++) app.tick();
            float top = 0;
            for (long toy : app.world().query(ToyView.class).entities()) {
                // Thrown balls soon expire, and may be in the air.
                if (app.world().get(toy, Toys.Toy.class).ticksLeft() < 10_000) continue;
                top = Math.max(
                        top, app.world().get(toy, Transform.class).position().y());
            }
            return top;
        }
    }

    @Test
    void theCratesStandUntilThePlayerKnocksThemDown() {
        assertThat(topAfter(300, false)).isCloseTo(2.5f * 0.66f, within(0.03f));
        assertThat(topAfter(650, true)).isLessThan(1.3f);
    }
}
