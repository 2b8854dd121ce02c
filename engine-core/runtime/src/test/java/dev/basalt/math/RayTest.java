package dev.basalt.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class RayTest {
    private final Ray down = new Ray().set(1, 10, 0, 0, -5, 0);

    @Test
    void meetsOnlyPlanesAheadOfIt() {
        assertThat(down.at(down.distanceToPlane(0, 1, 0, 2), new Vector3f())).isEqualTo(new Vector3f(1, 2, 0));
        assertThat(down.distanceToPlane(0, 1, 0, 11)).isInfinite();
        assertThat(down.distanceToPlane(1, 0, 0, 0)).isInfinite();
    }

    @Test
    void meetsSpheres() {
        assertThat(down.distanceToSphere(4, 0, 0, 5)).isEqualTo(6);
        assertThat(down.distanceToSphere(1, 11, 0, 2)).isZero();
        assertThat(down.distanceToSphere(1, 20, 0, 2)).isInfinite();
        assertThat(down.distanceToSphere(4, 0, 0, 2)).isInfinite();
    }

    @Test
    void refusesToPointNowhere() {
        assertThatIllegalArgumentException().isThrownBy(() -> down.set(0, 0, 0, 0, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> down.set(Float.NaN, 0, 0, 1, 0, 0));
        assertThat(down.direction().y()).isEqualTo(-1);
    }
}
