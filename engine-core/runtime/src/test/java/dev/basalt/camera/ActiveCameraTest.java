package dev.basalt.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.math.Ray;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ActiveCameraTest {
    private final Matrix4x3f place = new Matrix4x3f().translation(3, -2, 5).rotateYXZ(0.7f, -0.4f, 0.2f);

    static List<Camera> cameras() {
        return List.of(
                Camera.perspective(1).range(0.5f, 20),
                Camera.perspective(2).range(0.5f, Float.POSITIVE_INFINITY),
                Camera.orthographic(12).range(-3, 20));
    }

    @ParameterizedTest
    @MethodSource("cameras")
    void matricesAreJomlsWithDepthReversedAndYDown(Camera camera) {
        ActiveCamera active = new ActiveCamera().set(1, camera, new Matrix4x3f(place).scale(2, 3, 4), 800, 400);
        Matrix4f expected = new Matrix4f().scaling(1, -1, 1);
        if (camera.projection() == Projection.PERSPECTIVE) {
            expected.perspective(camera.fieldOfView(), 2, Math.min(camera.far(), 1e9f), camera.near(), true);
        } else {
            expected.orthoSymmetric(24, 12, camera.far(), camera.near(), true);
        }
        assertThat(active.projection().get(new float[16])).containsExactly(expected.get(new float[16]), within(1e-5f));
        assertThat(active.view().get(new float[16]))
                .containsExactly(new Matrix4f().set(place).invert().get(new float[16]), within(1e-5f));
    }

    @ParameterizedTest
    @MethodSource("cameras")
    void planesRaysAndScreenPositionsAgreeWithTheMatrix(Camera camera) {
        ActiveCamera active = new ActiveCamera().set(1, camera, place, 800, 400);
        Random random = new Random(1);
        int seen = 0;
        for (int i = 0; i < 5_000; i++) {
            Vector3f point = new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat())
                    .mul(50)
                    .sub(25, 25, 25);
            Vector3f clip = active.viewProjection().transformProject(point, new Vector3f());
            boolean inside = Math.abs(clip.x) <= 1 && Math.abs(clip.y) <= 1 && clip.z >= 0 && clip.z <= 1;
            Vector3f screen = new Vector3f();
            assertThat(active.worldToScreen(point, screen)).isEqualTo(inside);
            assertThat(active.sees(point.x, point.y, point.z, 0)).isEqualTo(inside);
            if (!inside) continue;
            seen++;
            assertThat(screen.x).isCloseTo((clip.x + 1) * 400, within(0.01f));
            assertThat(screen.y).isCloseTo((clip.y + 1) * 200, within(0.01f));
            Ray ray = active.screenRay(screen.x, screen.y, new Ray());
            assertThat(ray.distanceToSphere(point.x, point.y, point.z, 1e-3f)).isFinite();
            assertThat(active.viewProjection().transformProject(ray.origin(), clip).z)
                    .isCloseTo(1, within(1e-4f));
        }
        assertThat(seen).isGreaterThan(100);
    }

    @Test
    void aMinimisedWindowAndACollapsedTransformLeaveAUsableView() {
        ActiveCamera active = new ActiveCamera().set(1, new Camera(), place, 800, 400);
        active.set(1, new Camera(), place.scale(0), 0, 0);
        assertThat(active.aspect()).isEqualTo(2);
        assertThat(active.viewProjection().isFinite()).isTrue();
    }

    @Test
    void impossibleCamerasAreExplained() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Camera.perspective(60))
                .withMessageContaining("radians");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Camera.perspective().range(0, 1))
                .withMessageContaining("near");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Camera.orthographic(0))
                .withMessageContaining("height");
    }
}
