package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class CheckedTest extends WorldFixture {
    @Component("test.thruster")
    record Thruster(
            float heat,
            @Checked(min = 0, max = 1) float throttle,
            @Checked Vector3fc aim) {}

    private final long ship = world.spawn(new Thruster(Float.NaN, 1, new Vector3f()));

    @Test
    void aValueOutOfRangeIsRefusedWhole() {
        long before = world.hash();
        ThrusterMut mut = world.query(ThrusterMut.class).get(ship);
        Thruster tooMuch = new Thruster(5, 1.5f, new Vector3f());
        String name = Entities.describe(ship);
        assertThatThrownBy(() -> mut.throttle(-1))
                .hasMessageContainingAll("Thruster.throttle", name, "from 0.0 to 1.0", "-1");
        assertThatThrownBy(() -> mut.aim(1, 2, Float.NaN)).hasMessageContaining("Thruster.aim.z");
        assertThatThrownBy(() -> mut.aim(new Vector3f(1, Float.POSITIVE_INFINITY, 0)))
                .hasMessageContaining("aim.y");
        assertThatThrownBy(() -> mut.set(tooMuch)).hasMessageContaining("Thruster.throttle");
        assertThatThrownBy(() -> world.insert(ship, tooMuch)).hasMessageContaining(name);
        assertThatThrownBy(() -> world.spawn(tooMuch)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> world.spawnBatch(3, tooMuch)).isInstanceOf(IllegalArgumentException.class);
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void validatingFindsWhatRawColumnsLetIn() {
        world.query(ThrusterView.class).get(ship).validate();
        ThrusterColumns row = world.query(ThrusterColumns.class).get(ship);
        row.throttle()[row.firstRow()] = 2;
        assertThatThrownBy(() -> world.query(ThrusterView.class).get(ship).validate())
                .hasMessageContaining("throttle");
    }
}
