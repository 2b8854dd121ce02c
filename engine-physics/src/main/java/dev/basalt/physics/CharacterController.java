package dev.basalt.physics;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Mixin;
import dev.basalt.math.Maths;
import dev.basalt.physics.internal.Checks;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes an entity walk: it slides along walls, climbs slopes and steps within its limits, rides platforms, and pushes
 * bodies. Its {@link Collider}, usually a capsule, is its shape. Its {@link Body} becomes kinematic, and the controller
 * sets that body's velocity in each tick. Up is +Y, and the entity must have no parent.
 *
 * @param maxSlope the steepest ground that it stands on, in radians
 * @param stepHeight the highest step that it takes, up or down, in metres
 * @param pushForce the most with which it pushes a dynamic body, in N
 * @param mass what it weighs on a dynamic body, in kg
 * @param wish what the game asks for, through {@link Steering}
 * @param verticalSpeed how fast it is rising, in m/s; 0 on the ground
 * @param ground set by physics: what it stands on, or {@link Entities#NONE}
 * @param groundNormal set by physics: the unit normal of that ground, or +Y
 * @param wall set by physics: what it walked into in the last step, or {@link Entities#NONE}
 * @param wallNormal set by physics: the level unit normal of that wall, or zero
 * @param memory what physics carries from one tick to the next
 */
@Component(
        value = "basalt.character",
        requires = {Body.class, Collider.class})
public record CharacterController(
        @Checked(min = 0, max = 1.55f) float maxSlope,
        @Checked(min = 0) float stepHeight,
        @Checked(min = 0) float pushForce,
        @Checked(min = 0) float mass,
        Wish wish,
        @Checked float verticalSpeed,
        @EntityRef long ground,
        Vector3fc groundNormal,
        @EntityRef long wall,
        Vector3fc wallNormal,
        Memory memory) {
    /**
     * What a character is asked to do.
     *
     * @param x the walking velocity along X, in m/s, which lasts until it is changed
     * @param z the same along Z
     * @param drop whether to fall through the one-way platform under it
     */
    public record Wish(@Checked float x, @Checked float z, boolean drop) {}

    /**
     * What a controller remembers.
     *
     * @param foothold the point that it stands on, in the ground's own space
     * @param expected where that point should be in the world after the step
     * @param carried the velocity that the ground last gave it, which it keeps in the air
     * @param passing the one-way platform that it is dropping through
     */
    public record Memory(
            Vector3fc foothold,
            Vector3fc expected,
            Vector3fc carried,
            @EntityRef long passing) {}

    /** Creates a controller of 80 kg that takes slopes of 45° and steps of 0.35 m, and pushes with 800 N. */
    public CharacterController() {
        this(
                Maths.PI / 4,
                0.35f,
                800,
                80,
                new Wish(0, 0, false),
                0,
                Entities.NONE,
                new Vector3f(0, 1, 0),
                Entities.NONE,
                new Vector3f(),
                new Memory(new Vector3f(), new Vector3f(), new Vector3f(), Entities.NONE));
    }

    /** Returns a copy that stands on slopes up to this angle. */
    public CharacterController maxSlope(float radians) {
        return tuned(radians, stepHeight, pushForce, mass);
    }

    /** Returns a copy that takes steps up to this height. */
    public CharacterController stepHeight(float metres) {
        return tuned(maxSlope, metres, pushForce, mass);
    }

    /** Returns a copy that pushes with at most this force. */
    public CharacterController pushForce(float newtons) {
        return tuned(maxSlope, stepHeight, newtons, mass);
    }

    /** Returns a copy that weighs this much on what it stands on. */
    public CharacterController mass(float kilograms) {
        return tuned(maxSlope, stepHeight, pushForce, kilograms);
    }

    private CharacterController tuned(float slope, float step, float force, float kilograms) {
        return new CharacterController(
                slope, step, force, kilograms, wish, verticalSpeed, ground, groundNormal, wall, wallNormal, memory);
    }

    /** What a {@code CharacterControllerView} can work out. */
    @Mixin
    public interface Footing {
        /** Returns what it stands on. */
        long ground();

        /** Returns whether it stands on anything. */
        default boolean grounded() {
            return ground() != Entities.NONE;
        }
    }

    /** How a {@code CharacterControllerMut} is steered. A value that is not finite is refused, and changes nothing. */
    @Mixin
    public interface Steering {
        /** Returns the character's entity. */
        long entity();

        /** Sets the walking velocity's x. */
        void wishX(float value);

        /** Sets the walking velocity's z. */
        void wishZ(float value);

        /** Sets whether to drop. */
        void wishDrop(boolean value);

        /** Sets how fast it is rising. */
        void verticalSpeed(float value);

        /** Walks at this velocity over the ground, in m/s along the world's axes, until told otherwise. */
        default void walk(float x, float z) {
            Checks.finite(entity(), "CharacterController.walk", x, 0, z);
            wishX(x);
            wishZ(z);
        }

        /** Leaves the ground at this speed. It works in the air too, so ask {@code grounded()} first for one jump. */
        default void jump(float metresPerSecond) {

            verticalSpeed(metresPerSecond);
        }

        /** Falls through the platform under it, if that is one-way. */
        default void dropThrough() {
            wishDrop(true);
        }
    }
}
