package dev.basalt.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.physics.Collider;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FootIkTest extends Puppets {
    private final long walker = world.spawn(new Transform(), Collider.sphere(0.4f));
    private final long hips = world.spawn(Transform.at(0, 0.9f, 0), new Parent(walker));
    private final long left = leg(0.2f), right = leg(-0.2f);

    /** A leg with a bent knee, whose ankle is 0.1 m above the walker's origin. */
    private long leg(float x) {
        long thigh = world.spawn(Transform.at(x, 0, 0), new Parent(hips));
        long shin = world.spawn(Transform.at(0, -0.4f, 0.1f), new Parent(thigh));
        return world.spawn(Transform.at(0, -0.4f, -0.1f), new Parent(shin));
    }

    private void stand(float underLeft, float underRight, float weight) {
        world.spawn(Transform.at(1, underLeft - 1, 0), Collider.box(2, 2, 2));
        world.spawn(Transform.at(-1, underRight - 1, 0), Collider.box(2, 2, 2));
        world.insert(
                walker, new FootIk(hips, new FootIk.Foot(left, 0), new FootIk.Foot(right, 0), 0.45f, -1, weight, 0));
        ticks(90);
    }

    @ParameterizedTest
    @CsvSource({
        "0,     0,    1,   0,     0,     0",
        "0.25,  0,    1,   0.25,  0,     0",
        "0,     -0.3, 1,   0,     -0.3,  -0.3",
        "0.2,   -0.2, 0.5, 0.1,   -0.1,  -0.1",
        "0.2,   -0.2, 0,   0,     0,     0",
        "0,     -3,   1,   0,     0,     0"
    })
    void feetMeetTheGroundAndTheHipsSinkToTheLower(
            float underLeft, float underRight, float weight, float leftBy, float rightBy, float hipsBy) {
        stand(underLeft, underRight, weight);
        assertThat(place(left).distance(0.2f, 0.1f + leftBy, 0)).isLessThan(0.001f);
        assertThat(place(right).distance(-0.2f, 0.1f + rightBy, 0)).isLessThan(0.001f);
        assertThat(place(hips).y()).isCloseTo(0.9f + hipsBy, within(0.001f));
    }

    @Test
    void removingItGivesThePoseBack() {
        stand(0.2f, -0.3f, 1);
        world.remove(walker, FootIk.class);
        ticks(2);
        assertThat(List.of(place(left).y(), place(right).y(), place(hips).y() - 0.8f))
                .allSatisfy(height -> assertThat(height).isCloseTo(0.1f, within(1e-4f)));
    }
}
