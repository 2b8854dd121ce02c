package dev.basalt.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.math.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramingTest {
    private final Rng rng = new Rng(1);

    @ParameterizedTest
    @ValueSource(floats = {1e-3f, 1, 1e5f})
    void aBoxOfAnySizeJustReachesTheMargin(float scale) {
        for (int i = 0; i < 200; i++) {
            Vector3f min = rng.direction(new Vector3f()).mul(3 * scale);
            Vector3f max = new Vector3f(rng.range(0.2f, 2), rng.range(0.2f, 2), rng.range(0.2f, 2))
                    .mul(scale)
                    .add(min);
            List<Vector3f> corners = new ArrayList<>();
            for (int c = 0; c < 8; c++) {
                corners.add(new Vector3f(c % 2 == 0 ? min.x : max.x, c % 4 < 2 ? min.y : max.y, c < 4 ? min.z : max.z));
            }
            assertThat(fill(Framing.box(min, max), corners)).isCloseTo(0.9f, within(1e-3f));
        }
    }

    @Test
    void aSphereJustReachesTheMargin() {
        List<Vector3f> surface = new ArrayList<>();
        for (int i = 0; i < 5_000; i++) {
            surface.add(rng.direction(new Vector3f()).mul(4).add(1, 2, 3));
        }
        for (int i = 0; i < 20; i++) {
            assertThat(fill(Framing.sphere(1, 2, 3, 4).margin(0.25f), surface)).isBetween(0.74f, 0.7501f);
        }
    }

    @Test
    void aPointIsFramedAndAnEmptyBoxRefused() {
        Vector3f point = new Vector3f(1, 2, 3);
        assertThat(fill(Framing.box(point, point), List.of(point))).isCloseTo(0, within(1e-4f));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Framing.box(point, new Vector3f()))
                .withMessageContaining("inside out");
    }

    /** Shoots with a random camera, and returns how far from the middle the points reach: 1 at the picture's edge. */
    private float fill(Framing framing, List<Vector3f> points) {
        int width = rng.range(300, 2000);
        Camera camera = rng.chance(0.5f) ? Camera.perspective(rng.range(0.3f, 1.5f)) : Camera.orthographic(1);
        Framing.Shot shot =
                framing.angles(rng.range(-3f, 3f), rng.range(-1.5f, 1.5f)).fit(camera, width / 700f);
        Matrix4x3f place = new Matrix4x3f()
                .translation(shot.transform().position())
                .rotate(shot.transform().rotation());
        ActiveCamera view = new ActiveCamera().set(1, shot.camera(), place, width, 700);
        float reach = 0;
        Vector3f screen = new Vector3f();
        for (Vector3f point : points) {
            assertThat(view.worldToScreen(point, screen)).isTrue();
            reach = Math.max(reach, Math.max(Math.abs(2 * screen.x / width - 1), Math.abs(screen.y / 350 - 1)));
        }
        return reach;
    }
}
