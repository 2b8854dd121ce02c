package dev.basalt.physics.internal.control;

import dev.basalt.ecs.Entities;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.physics.Vehicle;
import dev.basalt.physics.VehicleMut;
import dev.basalt.physics.Wheel;
import dev.basalt.physics.WheelMut;

/** Refuses settings with which a character or a vehicle cannot move. */
public final class Limits {
    private static final float HUGE = 1e9f;

    private Limits() {}

    public static void finite(long entity, String field, float value) {
        within(entity, field, value, -HUGE, HUGE);
    }

    static void check(long entity, CharacterController c) {
        character(entity, c.maxSlope(), c.stepHeight(), c.pushForce(), c.mass());
        motion(entity, c.wish().x(), c.wish().z(), c.verticalSpeed());
    }

    static void check(CharacterControllerMut c) {
        character(c.entity(), c.maxSlope(), c.stepHeight(), c.pushForce(), c.mass());
        motion(c.entity(), c.wishX(), c.wishZ(), c.verticalSpeed());
    }

    static void check(long entity, Vehicle v) {
        vehicle(entity, v.torque(), v.topSpeed(), v.throttle(), v.steering(), v.brake(), v.handbrake());
    }

    static void check(VehicleMut v) {
        vehicle(v.entity(), v.torque(), v.topSpeed(), v.throttle(), v.steering(), v.brake(), v.handbrake());
    }

    static void check(long entity, Wheel w) {
        wheel(
                entity,
                w.mount().x() + w.mount().y() + w.mount().z(),
                w.radius(),
                w.mass(),
                w.maxSteer(),
                w.brakeTorque(),
                w.handbrakeTorque(),
                w.spin());
        springs(
                entity,
                w.suspension().travel(),
                w.suspension().frequency(),
                w.suspension().damping(),
                w.tyre().friction(),
                w.tyre().peakSlip(),
                w.tyre().sliding());
    }

    static void check(WheelMut w) {
        wheel(
                w.entity(),
                w.mountX() + w.mountY() + w.mountZ(),
                w.radius(),
                w.mass(),
                w.maxSteer(),
                w.brakeTorque(),
                w.handbrakeTorque(),
                w.spin());
        springs(
                w.entity(),
                w.suspensionTravel(),
                w.suspensionFrequency(),
                w.suspensionDamping(),
                w.tyreFriction(),
                w.tyrePeakSlip(),
                w.tyreSliding());
    }

    private static void character(long entity, float maxSlope, float stepHeight, float pushForce, float mass) {
        within(entity, "CharacterController.maxSlope", maxSlope, 0, 1.55f);
        within(entity, "CharacterController.stepHeight", stepHeight, 0, HUGE);
        within(entity, "CharacterController.pushForce", pushForce, 0, HUGE);
        within(entity, "CharacterController.mass", mass, 0, HUGE);
    }

    private static void motion(long entity, float x, float z, float vertical) {
        finite(entity, "CharacterController.wish.x", x);
        finite(entity, "CharacterController.wish.z", z);
        finite(entity, "CharacterController.verticalSpeed", vertical);
    }

    private static void vehicle(
            long entity, float torque, float topSpeed, float throttle, float steering, float brake, float handbrake) {
        within(entity, "Vehicle.torque", torque, 0, HUGE);
        within(entity, "Vehicle.topSpeed", topSpeed, 0.01f, HUGE);
        finite(entity, "Vehicle.throttle", throttle);
        finite(entity, "Vehicle.steering", steering);
        finite(entity, "Vehicle.brake", brake);
        finite(entity, "Vehicle.handbrake", handbrake);
    }

    private static void wheel(
            long entity,
            float mount,
            float radius,
            float mass,
            float maxSteer,
            float brake,
            float handbrake,
            float spin) {
        finite(entity, "Wheel.mount", mount);
        within(entity, "Wheel.radius", radius, 0.001f, HUGE);
        within(entity, "Wheel.mass", mass, 0.001f, HUGE);
        finite(entity, "Wheel.maxSteer", maxSteer);
        within(entity, "Wheel.brakeTorque", brake, 0, HUGE);
        within(entity, "Wheel.handbrakeTorque", handbrake, 0, HUGE);
        finite(entity, "Wheel.spin", spin);
    }

    private static void springs(
            long entity, float travel, float frequency, float damping, float friction, float peakSlip, float sliding) {
        within(entity, "Wheel.suspension.travel", travel, 0.001f, HUGE);
        within(entity, "Wheel.suspension.frequency", frequency, 0.01f, 100);
        within(entity, "Wheel.suspension.damping", damping, 0, 100);
        within(entity, "Wheel.tyre.friction", friction, 0, HUGE);
        within(entity, "Wheel.tyre.peakSlip", peakSlip, 0.001f, 1);
        within(entity, "Wheel.tyre.sliding", sliding, 0, 1);
    }

    private static void within(long entity, String field, float value, float min, float max) {
        if (value >= min && value <= max) return;
        String range =
                min == -HUGE ? "finite" : max == HUGE ? "finite and at least " + min : "from " + min + " to " + max;
        throw new IllegalArgumentException(
                "Entity " + Entities.describe(entity) + ": " + field + " must be " + range + ", but is " + value);
    }
}
