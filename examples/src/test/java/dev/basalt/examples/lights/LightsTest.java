package dev.basalt.examples.lights;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.World;
import dev.basalt.graphics.PointLightView;
import dev.basalt.transform.Transform;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LightsTest {
    @Test
    void aThousandLightsAllMove() {
        try (App app = App.start(new Lights(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            World world = app.world();
            long[] lamps = world.query(PointLightView.class).entities();
            app.tick();
            List<Transform> before = Arrays.stream(lamps)
                    .mapToObj(lamp -> world.get(lamp, Transform.class))
                    .toList();
            app.tick();

            assertThat(lamps).hasSize(1000);
            for (int i = 0; i < lamps.length; i++) {
                assertThat(world.get(lamps[i], Transform.class)
                                .position()
                                .distance(before.get(i).position()))
                        .isBetween(1e-4f, 0.2f);
            }
        }
    }
}
