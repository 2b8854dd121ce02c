package dev.basalt.physics.internal.control;

import dev.basalt.physics.BodyMut;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A working copy of a vehicle's motion, on which its tyres try their impulses. */
final class Chassis {
    final Pose pose = new Pose();
    final Vector3f center = new Vector3f();
    final Vector3f velocity = new Vector3f();
    final Vector3f spin = new Vector3f();
    float inverseMass;

    private final Matrix3f inverseInertia = new Matrix3f();
    private final Vector3f arm = new Vector3f();
    private final Vector3f turn = new Vector3f();

    void set(BodyMut body, Geometry shape, Pose at) {
        pose.set(at).place(shape.centerX, shape.centerY, shape.centerZ, center);
        body.getVelocity(velocity);
        body.getAngularVelocity(spin);
        inverseMass = body.inverseMass();
        inverseInertia
                .set(shape.ixx, shape.ixy, shape.ixz, shape.ixy, shape.iyy, shape.iyz, shape.ixz, shape.iyz, shape.izz)
                .invert();
    }

    float speedAlong(Vector3fc direction, Vector3fc point) {
        return velocity.dot(direction)
                + arm.set(point).sub(center).cross(direction).dot(spin);
    }

    /** Returns the speed along a unit direction that a unit impulse that way gives a point. */
    float give(Vector3fc direction, Vector3fc point) {
        return inverseMass + response(direction, point).dot(arm);
    }

    /** Returns the speed along one direction that a unit impulse along another, square to it, gives a point. */
    float coupling(Vector3fc pushed, Vector3fc measured, Vector3fc point) {
        return response(pushed, point).dot(arm.set(point).sub(center).cross(measured));
    }

    void strike(Vector3fc direction, float impulse, Vector3fc point) {
        spin.add(response(direction, point).mul(impulse));
        velocity.add(turn.set(direction).mul(impulse * inverseMass));
    }

    private Vector3f response(Vector3fc direction, Vector3fc point) {
        Vector3f a = arm.set(point).sub(center).cross(direction);
        turn.set(pose.backX(a.x, a.y, a.z), pose.backY(a.x, a.y, a.z), pose.backZ(a.x, a.y, a.z));
        return pose.turn(inverseInertia.transform(turn)).mul(inverseMass);
    }
}
