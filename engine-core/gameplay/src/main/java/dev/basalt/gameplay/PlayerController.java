package dev.basalt.gameplay;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Interpolated;
import dev.basalt.ecs.Mixin;
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.CharacterController;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Lets the player in a seat walk, run, jump and look about as this entity, by the {@link PlayerActions}. A {@link
 * PlayerCamera} shows what that player sees.
 *
 * <pre>{@code
 * world.spawn(Transform.at(0, 1, 0), Collider.capsule(0.4f, 1.8f), PlayerController.thirdPerson(0));
 * world.spawn(PlayerCamera.thirdPerson(0, 4));
 * }</pre>
 *
 * <p>The view's direction is simulated state, so ticks can aim along it, and it saves and rolls back.
 *
 * @param seat whose input steers
 * @param active whether it walks and jumps; if not it comes to a halt, and only looks
 * @param facing which way the entity turns
 * @param gait how it moves
 * @param head where its eye belongs
 * @param yaw how far left of -Z the player looks, in radians
 * @param pitch how far up the player looks, in radians
 * @param eye set by the controller: where the eye is, from the entity's position and along the world's axes
 * @param grace set by the controller: what is left of the leeway for a jump
 */
@Component(
        value = "basalt.player-controller",
        requires = {CharacterController.class, Transform.class})
public record PlayerController(
        int seat,
        boolean active,
        Facing facing,
        Gait gait,
        Head head,
        @Checked @Interpolated float yaw,

        @Checked(min = -MAX_PITCH, max = MAX_PITCH) @Interpolated
        float pitch,

        @Checked @Interpolated Vector3fc eye,
        Grace grace) {
    /** The furthest up or down that a player looks, in radians. */
    public static final float MAX_PITCH = 1.5f;

    /** Which way a controller turns its entity, about Y. */
    public enum Facing {
        /** The way that it walks. */
        MOVEMENT,
        /** The way that the player looks, so that it sidesteps. */
        LOOK
    }

    /**
     * How a controller moves.
     *
     * @param walkSpeed in m/s
     * @param runSpeed in m/s
     * @param acceleration how fast it gains and loses speed on the ground, in m/s²
     * @param airControl the share of that which it has in the air
     * @param jumpHeight in metres, whatever the gravity; 0 for no jumping
     * @param turnSpeed how fast the entity turns, in radians a second
     */
    public record Gait(
            @Checked(min = 0) float walkSpeed,
            @Checked(min = 0) float runSpeed,
            @Checked(min = 0) float acceleration,
            @Checked(min = 0, max = 1) float airControl,
            @Checked(min = 0) float jumpHeight,
            @Checked(min = 0) float turnSpeed) {}

    /**
     * Where a controller's eye belongs.
     *
     * @param height above the entity's position, in metres
     * @param shoulder to the right of the view, in metres; negative for the left
     * @param walls the collision layers that the eye and the camera stay out of
     */
    public record Head(@Checked float height, @Checked float shoulder, int walls) {}

    /**
     * The leeway for a jump, in seconds.
     *
     * @param footing how much longer it may jump after walking off an edge
     * @param request how much longer a press waits for the ground
     */
    public record Grace(float footing, float request) {}

    /** Checks the seat. */
    public PlayerController {
        checkSeat(seat);
    }

    static void checkSeat(int seat) {
        if (seat < 0 || seat >= TickInput.MAX_SEATS) {
            throw new IllegalArgumentException("A seat is from 0 to " + (TickInput.MAX_SEATS - 1) + ", not " + seat);
        }
    }

    /** Creates a third-person controller for seat 0. */
    public PlayerController() {
        this(
                0,
                true,
                Facing.MOVEMENT,
                new Gait(4, 7, 40, 0.3f, 1.1f, 14),
                new Head(0.7f, 0, -1),
                0,
                0,
                new Vector3f(0, 0.7f, 0),
                new Grace(0, 0));
    }

    /** Returns a controller whose entity turns the way that it walks. */
    public static PlayerController thirdPerson(int seat) {
        PlayerController usual = new PlayerController();
        return new PlayerController(seat, true, usual.facing, usual.gait, usual.head, 0, 0, usual.eye, usual.grace);
    }

    /** Returns a controller whose entity turns with the view at once. */
    public static PlayerController firstPerson(int seat) {
        return thirdPerson(seat).facing(Facing.LOOK, 1000);
    }

    /** Returns a copy that turns its entity another way, at this many radians a second. */
    public PlayerController facing(Facing way, float turnSpeed) {
        return with(
                way,
                new Gait(gait.walkSpeed, gait.runSpeed, gait.acceleration, gait.airControl, gait.jumpHeight, turnSpeed),
                head);
    }

    /** Returns a copy with other speeds, in m/s. */
    public PlayerController speeds(float walk, float run) {
        return with(
                facing, new Gait(walk, run, gait.acceleration, gait.airControl, gait.jumpHeight, gait.turnSpeed), head);
    }

    /** Returns a copy with another acceleration in m/s², and the share of it that is left in the air. */
    public PlayerController acceleration(float onGround, float airControl) {
        return with(
                facing,
                new Gait(gait.walkSpeed, gait.runSpeed, onGround, airControl, gait.jumpHeight, gait.turnSpeed),
                head);
    }

    /** Returns a copy that jumps this high. */
    public PlayerController jumpHeight(float metres) {
        return with(
                facing,
                new Gait(gait.walkSpeed, gait.runSpeed, gait.acceleration, gait.airControl, metres, gait.turnSpeed),
                head);
    }

    /** Returns a copy whose eye is this far above the entity's position, and this far to the right of the view. */
    public PlayerController eye(float height, float shoulder) {
        return with(facing, gait, new Head(height, shoulder, head.walls));
    }

    /** Returns a copy whose eye and camera stay out of these collision layers only. */
    public PlayerController walls(int layers) {
        return with(facing, gait, new Head(head.height, head.shoulder, layers));
    }

    /** Returns a copy that looks another way. */
    public PlayerController looking(float newYaw, float newPitch) {
        return new PlayerController(seat, active, facing, gait, head, newYaw, newPitch, eye, grace);
    }

    private PlayerController with(Facing way, Gait newGait, Head newHead) {
        return new PlayerController(
                seat, active, way, newGait, newHead, yaw, pitch, new Vector3f(0, newHead.height, 0), grace);
    }

    /** What a {@code PlayerControllerView} can work out. */
    @Mixin
    public interface Aiming {
        /** Returns how far left of -Z the player looks. */
        float yaw();

        /** Returns how far up the player looks. */
        float pitch();

        /** Returns the eye's offset along X. */
        float eyeX();

        /** Returns the eye's offset along Y. */
        float eyeY();

        /** Returns the eye's offset along Z. */
        float eyeZ();

        /**
         * Stores the ray from the eye through the middle of the picture, and returns it. It is the same at any distance
         * of the camera, and meets nothing that lies between the camera and the player.
         *
         * @param position the entity's
         */
        default Ray getAim(Vector3fc position, Ray dest) {
            float level = Maths.cos(pitch());
            return dest.set(
                    position.x() + eyeX(),
                    position.y() + eyeY(),
                    position.z() + eyeZ(),
                    -Maths.sin(yaw()) * level,
                    Maths.sin(pitch()),
                    -Maths.cos(yaw()) * level);
        }
    }
}
