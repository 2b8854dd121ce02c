package dev.basalt.physics.internal.control;

import dev.basalt.ecs.Entities;
import dev.basalt.math.Maths;
import dev.basalt.physics.WheelMut;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One wheel's meeting with the ground during a tick. Slip is solved for implicitly, together with the wheel's spin and
 * its brake, so the tyre is stable at any speed and holds still on a slope.
 */
final class Tread {
    /** The share of its load with which a tyre resists rolling. */
    private static final float ROLLING_RESISTANCE = 0.015f;
    /** The share of an overrun of the suspension's travel that a tick undoes. */
    private static final float BUMP_STOP = 0.2f;

    /** Below this speed, in m/s, a tyre that grips does not slip at all. */
    private static final float CREEP_SPEED = 0.3f;

    long wheel;
    long ground;
    final Vector3f point = new Vector3f();
    final Vector3f normal = new Vector3f();
    final Vector3f forward = new Vector3f();
    final Vector3f side = new Vector3f();
    final Vector3f groundVelocity = new Vector3f();
    float steer, compression, load, spin, slip;
    /** The tyre's impulses on the vehicle. */
    float along, across;

    private float radius, inertia, freeSpin, braking, grip, softness, giveAlong, giveAcross, giveBetween;

    /** Works out the spring's force. Each of the wheels carries an even share of the mass. */
    void spring(WheelMut w, Chassis chassis, int wheels, float dt) {
        load = 0;
        if (ground == Entities.NONE) return;
        float rate = Maths.TAU * w.suspensionFrequency(), share = 1 / (chassis.inverseMass * wheels);
        float closing = groundVelocity.dot(normal) - chassis.speedAlong(normal, point);
        // More than this would reverse the motion within one tick, and shake the vehicle apart.
        float firmest = 1 / (chassis.give(normal, point) * wheels * dt), travel = w.suspensionTravel();
        load = Math.min(share * rate * rate, 2 * firmest / dt) * Math.min(compression, travel)
                + Math.min(2 * w.suspensionDamping() * share * rate, 2 * firmest) * closing;
        if (compression > travel) load += Math.max(0, firmest * (closing + BUMP_STOP * (compression - travel) / dt));
        load = Math.max(load, 0);
    }

    void prepare(WheelMut w, Chassis chassis, float driveTorque, float brakeTorque, float groundFriction, float dt) {
        radius = w.radius();
        inertia = w.mass() * radius * radius / 2;
        freeSpin = w.spin() + driveTorque * dt / inertia;
        // A wheel in the air slows as if it bore its own weight.
        braking = (brakeTorque + ROLLING_RESISTANCE * Math.max(load, 10 * w.mass()) * radius) * dt;
        spin = freeSpin - Maths.clamp(freeSpin, -braking / inertia, braking / inertia);
        along = 0;
        across = 0;
        grip = 0;
        slip = 0;
        if (load == 0) return;
        float rolling = Math.max(Math.abs(speed(chassis, forward)), Math.abs(w.spin()) * radius);
        float peak = Maths.sqrt(w.tireFriction() * groundFriction) * load * dt,
                peakSpeed = w.tirePeakSlip() * Math.max(rolling, 1);
        grip = peak * Maths.lerp(1, w.tireSliding(), Maths.smoothstep(peakSpeed, 3 * peakSpeed, w.slip()));
        softness = peak > 0 ? w.tirePeakSlip() * Math.max(rolling - CREEP_SPEED, 0) / peak : 0;
        giveAlong = chassis.give(forward, point);
        giveAcross = chassis.give(side, point);
        giveBetween = chassis.coupling(forward, side, point);
    }

    /** Starts from the last tick's forces, without which a few rounds would leave a parked vehicle creeping. */
    void warmStart(WheelMut w, Chassis chassis, float dt) {
        if (load == 0) return;
        along = w.traction() * dt;
        across = w.cornering() * dt;
        chassis.strike(forward, along, point);
        chassis.strike(side, across, point);
    }

    /** Takes back its impulses and finds them afresh, given those of the other wheels. */
    void solve(Chassis chassis) {
        if (load == 0) return;
        chassis.strike(forward, -along, point);
        chassis.strike(side, -across, point);
        float ahead = speed(chassis, forward), aside = speed(chassis, side);
        hold(-ahead, aside, 0);
        float locking = freeSpin * inertia - along * radius;
        spin = 0;
        if (Math.abs(locking) > braking) {
            float braked = freeSpin - Math.copySign(braking, locking) / inertia;
            hold(braked * radius - ahead, aside, radius * radius / inertia);
            spin = braked - along * radius / inertia;
        }
        chassis.strike(forward, along, point);
        chassis.strike(side, across, point);
        slip = Maths.length(spin * radius - speed(chassis, forward), speed(chassis, side));
    }

    /** Finds the impulses that oppose the slip, within the circle of grip. */
    private void hold(float slipAlong, float slipAcross, float giveOfWheel) {
        float a = giveAlong + giveOfWheel + softness, b = giveAcross + softness, c = giveBetween;
        // A sliding tyre is softer by the same amount both ways, so that its force opposes the slip that is left.
        // Newton's method finds that amount.
        for (int i = 0; i < 6; i++) {
            float determinant = a * b - c * c;
            along = (b * slipAlong + c * slipAcross) / determinant;
            across = -(a * slipAcross + c * slipAlong) / determinant;
            float size = Maths.length(along, across);
            if (size <= grip * 1.001f) return;
            if (grip == 0) break;
            float sliding = (size / grip - 1)
                    * size
                    * size
                    * determinant
                    / (b * along * along - 2 * c * along * across + a * across * across);
            a += sliding;
            b += sliding;
        }
        float scale = grip / Maths.length(along, across);
        along *= scale;
        across *= scale;
    }

    private float speed(Chassis chassis, Vector3fc direction) {
        return chassis.speedAlong(direction, point) - groundVelocity.dot(direction);
    }
}
