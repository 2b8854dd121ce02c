package dev.basalt.camera;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.input.Devices;
import dev.basalt.input.Input;
import dev.basalt.math.Ray;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CanvasTest {
    @Test
    void wholeScalingIsTheLargestThatFitsAndIsCentred() {
        var random = new Random(1);
        var canvas = new Canvas().size(320, 180);
        for (int i = 0; i < 500; i++) {
            int width = 320 + random.nextInt(4000);
            int height = 180 + random.nextInt(3000);
            float scale = canvas.showIn(width, height).scale();
            assertThat(scale % 1).isZero();
            assertThat(320 * (scale + 1) > width || 180 * (scale + 1) > height).isTrue();
            assertThat(width - canvas.toWindowX(320) - canvas.left()).isBetween(0f, 1f);
            assertThat(height - canvas.toWindowY(180) - canvas.top()).isBetween(0f, 1f);
            assertThat(Math.min(canvas.left(), canvas.top())).isNotNegative();
        }
    }

    @Test
    void fittedScalingTouchesTwoEdges() {
        Canvas canvas = new Canvas()
                .size(320, 180)
                .scaling(Canvas.Scaling.FIT)
                .showIn(800, 600)
                .showIn(0, 0);
        assertThat(canvas.toCanvasX(800)).isEqualTo(320);
        assertThat(canvas.toCanvasY(75)).isZero();
        assertThat(canvas.off().toCanvasY(75)).isEqualTo(75);
    }

    @Test
    void aTicksPointerGoesThroughTheCanvasPixelUnderTheCursor() {
        try (App app = App.start(
                game -> {
                    game.world().resource(Canvas.class).size(100, 100);
                    game.world().spawn(Camera.orthographic(100));
                },
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).size(1000, 350))) {
            app.frame();
            // Three times as large, from (350, 25).
            app.world().resource(Devices.class).sink().cursor(350 + 3 * 60, 25 + 3 * 30);
            app.tick();
            Ray ray = new Ray();
            assertThat(app.world().resource(Input.class).of(0).pointer(ray)).isTrue();
            assertThat(ray.at(0, new Vector3f()).distance(10, 20, 0)).isLessThan(1e-3f);
        }
    }
}
