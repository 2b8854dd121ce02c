package dev.basalt.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Snapshot;
import dev.basalt.math.Maths;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.function.UnaryOperator;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VehicleTest extends Proving {
    private static final float MASS = 1200, RADIUS = 0.35f, WHEELBASE = 2.6f, ROLLING = 0.015f;
    /** The four wheels of 20 kg must be spun up too. */
    private static final float MOVING_MASS = MASS + 4 * 20 / 2f;

    private static final float SAG = G / (float) Math.pow(2 * Math.PI * 1.5, 2);

    private final long ground = world.spawn(new Transform(), Collider.plane());
    private final long car = world.spawn(
            Transform.at(0, 0.6f, 0),
            Collider.box(1.8f, 0.5f, 4),
            Body.dynamic().mass(MASS),
            new Vehicle());
    private final long[] wheels = new long[4];

    private void fit(UnaryOperator<Wheel> change) {
        for (int i = 0; i < 4; i++) {
            Wheel wheel = Wheel.at(i % 2 == 0 ? -0.8f : 0.8f, 0, (i < 2 ? -WHEELBASE : WHEELBASE) / 2, RADIUS);
            wheels[i] = world.spawn(
                    new Parent(car),
                    change.apply(
                            i < 2 ? wheel.maxSteer(0.5f) : wheel.driven(true).brakes(900, 2500)));
        }
        run(3);
    }

    private VehicleMut controls() {
        return world.query(VehicleMut.class).get(car);
    }

    private void launch(float speed) {
        world.query(BodyMut.class).get(car).velocity(0, 0, -speed);
        for (long wheel : wheels) world.query(WheelMut.class).get(wheel).spin(speed / RADIUS);
    }

    private float brakingDistance() {
        launch(20);
        controls().brake(1);
        run(12);
        assertThat(controls().speed()).isCloseTo(0, within(0.01f));
        return -position(car).z();
    }

    @Test
    void restsWhereItsSpringsBearItsWeight() {
        fit(wheel -> wheel);
        assertThat(position(car).distance(0, RADIUS + 0.3f - SAG, 0)).isLessThan(0.001f);
        for (long wheel : wheels) {
            assertThat(world.get(wheel, Wheel.class).load()).isCloseTo(MASS * G / 4, within(10f));
            assertThat(position(car).y() + position(wheel).y()).isCloseTo(RADIUS, within(0.001f));
        }
    }

    @Test
    void gentleBrakesStopItInTheDistanceTheirTorqueGives() {
        fit(wheel -> wheel.brakes(400, 0));
        float slowing = (4 * 400 / RADIUS + ROLLING * MASS * G) / MOVING_MASS;
        assertThat(brakingDistance() / (400 / (2 * slowing))).isCloseTo(1, within(0.015f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.6f, 0.05f})
    void lockedWheelsStopItInTheDistanceTheirFrictionGives(float friction) {
        world.insert(ground, Collider.plane().friction(friction));
        fit(wheel -> wheel.brakes(20_000, 0));
        float slowing = 0.8f * Maths.sqrt(2 * friction) * G;
        assertThat(brakingDistance() / (400 / (2 * slowing))).isCloseTo(1, within(0.02f));
        assertThat(position(car).x()).isCloseTo(0, within(0.1f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, -0.5f})
    void acceleratesByItsTorque(float throttle) {
        fit(wheel -> wheel);
        controls().throttle(throttle);
        run(2);
        float expected = 2 * Math.signum(throttle) * (1000 / RADIUS - ROLLING * MASS * G) / MOVING_MASS;
        assertThat(controls().speed() / expected).isCloseTo(1, within(0.03f));
    }

    @Test
    void slowTurnsFollowTheSteeringGeometry() {
        fit(wheel -> wheel);
        launch(4);
        controls().steering(0.4f);
        run(2);
        float yawRate = world.get(car, Body.class).angularVelocity().y();
        assertThat(controls().speed() / -yawRate / (WHEELBASE / Maths.tan(0.2f)))
                .isCloseTo(1, within(0.05f));
    }

    @Test
    void fastTurnsSlipAtTheLimitOfGrip() {
        fit(wheel -> wheel);
        launch(30);
        controls().steering(1);
        float hardest = 0;
        for (int i = 0; i < 60; i++) {
            Vector3fc before = world.get(car, Body.class).velocity();
            app.tick();
            Vector3fc after = world.get(car, Body.class).velocity();
            hardest = Math.max(hardest, 60 * Maths.length(after.x() - before.x(), after.z() - before.z()));
        }
        assertThat(hardest / (Maths.sqrt(2 * 0.6f) * G)).isBetween(0.6f, 1.05f);
        assertThat(world.get(wheels[0], Wheel.class).slip()).isGreaterThan(3);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "0, 1"})
    void theHandbrakeHoldsItOnASlope(float x, float z) {
        world.insert(ground, new Transform().rotated(x, 0, z, 0.3f));
        world.insert(car, Transform.at(0, 0.6f, 0).rotated(x, 0, z, 0.3f));
        controls().handbrake(1);
        fit(wheel -> wheel);
        Vector3fc parked = position(car);
        run(20);
        assertThat(position(car).distance(parked)).isLessThan(0.01f);
    }

    @Test
    void ridesOnAMovingDeckAndRepeatsAfterARestore() {
        long deck = world.spawn(
                Transform.at(0, 0.1f, 0),
                Collider.box(8, 0.2f, 8),
                Body.kinematic().velocity(1, 0, 0));
        world.insert(car, Transform.at(0, 1.5f, 0));
        fit(wheel -> wheel);
        assertThat(world.get(wheels[0], Wheel.class).ground()).isEqualTo(deck);
        assertThat(world.get(car, Body.class).velocity().x()).isCloseTo(1, within(0.01f));
        controls().throttle(1);
        controls().steering(0.3f);
        Snapshot start = world.snapshot();
        run(3);
        long hash = world.hash();
        world.restore(start);
        run(3);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void badValuesAreRefusedByField() {
        assertThatThrownBy(() -> world.spawn(new Parent(car), Wheel.at(0, 0, 0, 0)))
                .hasMessageContaining("Wheel.radius");
        assertThatThrownBy(() -> world.insert(car, new Vehicle().engine(Float.NaN, 1)))
                .hasMessageContaining(Entities.describe(car))
                .hasMessageContaining("Vehicle.torque");
    }
}
