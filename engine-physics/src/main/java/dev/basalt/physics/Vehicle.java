package dev.basalt.physics;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;

/**
 * Makes a dynamic body a vehicle that faces its -Z. Each of its children with a {@link Wheel} holds it up and drives
 * it. The controls last until they are changed, and are clamped to their ranges.
 *
 * @param torque what the engine gives all driven wheels together from a standstill, in N m
 * @param topSpeed the wheel speed at which that has faded to nothing, in m/s
 * @param throttle from -1, in reverse, to 1
 * @param steering from -1, to the left, to 1
 * @param brake from 0 to 1
 * @param handbrake from 0 to 1
 * @param speed set by physics: how fast it goes forwards, in m/s
 */
@Component(value = "basalt.vehicle", requires = Body.class)
public record Vehicle(
        @Checked(min = 0) float torque,
        @Checked(min = 0.01f) float topSpeed,
        @Checked float throttle,
        @Checked float steering,
        @Checked float brake,
        @Checked float handbrake,
        float speed) {
    /** Creates the engine of a family car: 2,000 N m at the wheels, and 45 m/s. */
    public Vehicle() {
        this(2000, 45, 0, 0, 0, 0, 0);
    }

    /** Returns a copy with this engine. */
    public Vehicle engine(float newtonMetres, float metresPerSecond) {
        return new Vehicle(newtonMetres, metresPerSecond, throttle, steering, brake, handbrake, speed);
    }
}
