package dev.basalt.physics;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A wheel of the {@link Vehicle} that is its parent. It is a ray with a spring and a tyre, and has no collider. Physics
 * writes its {@code Transform}'s position and rotation, with the axle along X, so a mesh on it moves as it should.
 *
 * @param mount where its centre is when the spring is fully compressed, in the vehicle's space
 * @param radius in metres
 * @param mass in kg; it resists only changes of spin
 * @param suspension its spring
 * @param tire its grip
 * @param maxSteer the angle at full steering, in radians; negative for a rear wheel that steers
 * @param driven whether it gets a share of the engine's torque
 * @param brakeTorque at full brake, in N m
 * @param handbrakeTorque at full handbrake, in N m
 * @param spin how fast it rolls forwards, in rad/s
 * @param angle set by physics: how far it has rolled, from -π to π
 * @param compression set by physics: how far the spring is pushed in, in metres
 * @param load set by physics: the force with which it presses on the ground, in N
 * @param traction set by physics: the force with which the tyre drives the vehicle forwards, in N
 * @param cornering set by physics: the force with which it pushes the vehicle to the right, in N
 * @param slip set by physics: how fast the tread slides over the ground, in m/s
 * @param ground set by physics: what it rolls on, or {@link Entities#NONE}
 */
@Component(value = "basalt.wheel", requires = Transform.class)
public record Wheel(
        @Checked Vector3fc mount,
        @Checked(min = 0.001f) float radius,
        @Checked(min = 0.001f) float mass,
        Suspension suspension,
        Tire tire,
        @Checked float maxSteer,
        boolean driven,
        @Checked(min = 0) float brakeTorque,
        @Checked(min = 0) float handbrakeTorque,
        @Checked float spin,
        float angle,
        float compression,
        float load,
        float traction,
        float cornering,
        float slip,
        @EntityRef long ground) {
    /**
     * A spring that suits the vehicle's mass. With an even share of the weight it rests compressed by g / (2πf)².
     *
     * @param travel how far the wheel can drop below its mount, in metres
     * @param frequency at which the vehicle bounces, in Hz: about 1.2 for a soft car and 2.5 for a racing one
     * @param damping 0 bounces for ever, and 1 not at all
     */
    public record Suspension(
            @Checked(min = 0.001f) float travel,
            @Checked(min = 0.01f, max = 100) float frequency,
            @Checked(min = 0, max = 100) float damping) {}

    /**
     * Grip grows with slip up to a peak, and falls to a lower level at three times that slip.
     *
     * @param friction at the peak; as for any contact, the geometric mean of this and the ground's applies
     * @param peakSlip the sliding speed at the peak over the rolling speed; sideways, about the slip angle in radians
     * @param sliding the share of the peak that a locked or spinning tyre keeps
     */
    public record Tire(
            @Checked(min = 0) float friction,
            @Checked(min = 0.001f, max = 1) float peakSlip,
            @Checked(min = 0, max = 1) float sliding) {}

    /** Creates a car's wheel that neither steers nor drives. */
    public Wheel() {
        this(
                new Vector3f(),
                0.35f,
                20,
                new Suspension(0.3f, 1.5f, 0.5f),
                new Tire(2, 0.1f, 0.8f),
                0,
                false,
                900,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                Entities.NONE);
    }

    /** Returns a wheel of this radius, mounted at a place in its vehicle. */
    public static Wheel at(float x, float y, float z, float radius) {
        Wheel usual = new Wheel();
        return new Wheel(
                new Vector3f(x, y, z),
                radius,
                usual.mass,
                usual.suspension,
                usual.tire,
                0,
                false,
                usual.brakeTorque,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                Entities.NONE);
    }

    /** Returns a copy with this spring. */
    public Wheel suspension(float travel, float frequency, float damping) {
        return with(new Suspension(travel, frequency, damping), tire, maxSteer, driven, brakeTorque, handbrakeTorque);
    }

    /** Returns a copy with this tyre. */
    public Wheel tire(float friction, float peakSlip, float sliding) {
        return with(suspension, new Tire(friction, peakSlip, sliding), maxSteer, driven, brakeTorque, handbrakeTorque);
    }

    /** Returns a copy that steers by up to this angle. */
    public Wheel maxSteer(float radians) {
        return with(suspension, tire, radians, driven, brakeTorque, handbrakeTorque);
    }

    /** Returns a copy that the engine does, or does not, drive. */
    public Wheel driven(boolean on) {
        return with(suspension, tire, maxSteer, on, brakeTorque, handbrakeTorque);
    }

    /** Returns a copy with these torques for the brake and the handbrake. */
    public Wheel brakes(float brake, float handbrake) {
        return with(suspension, tire, maxSteer, driven, brake, handbrake);
    }

    private Wheel with(Suspension spring, Tire grip, float steer, boolean drive, float brake, float handbrake) {
        return new Wheel(
                mount,
                radius,
                mass,
                spring,
                grip,
                steer,
                drive,
                brake,
                handbrake,
                spin,
                angle,
                compression,
                load,
                traction,
                cornering,
                slip,
                ground);
    }
}
