package dev.basalt.examples.vehicle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class RallyTest {
    @Test
    void theScriptedPlayerDrivesALapOnTheRoad() {
        try (App app = App.start(
                new Rally(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS).autoplay(true))) {
            float angle = Land.GATE;
            for (int i = 0; i < 40 * 60; i++) {
                app.tick();
                Vector3fc at = app.world()
                        .get(app.world().named("car"), Transform.class)
                        .position();
                angle += Maths.wrapAngle(Maths.atan2(at.z(), at.x()) - angle);
                assertThat(Land.offRoad(at.x(), at.z())).as("tick %d", i).isLessThan(6);
            }
            assertThat(angle).isGreaterThan(Land.GATE + Maths.TAU);
        }
    }
}
