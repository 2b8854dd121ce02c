package dev.basalt.camera;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Keeps a camera looking at a point, and lets a player turn, pan and zoom about it, even while the game is paused. It
 * makes its entity local and sets its transform. See {@link CameraActions} for the controls.
 *
 * @param target the point in the world, or its offset from the followed entity
 * @param followed an entity that the point moves with, or {@code Entities.NONE}
 * @param distance from the target, in metres
 * @param minDistance the closest that zooming goes
 * @param maxDistance the furthest that zooming goes
 * @param yaw how far left of -Z the camera looks, in radians
 * @param pitch how far up the camera looks, in radians; negative from above
 * @param spin radians of yaw to add each second, until the player turns the camera
 * @param seat whose devices steer
 */
@Component(
        value = "basalt.orbit-controls",
        local = true,
        requires = {Camera.class, Transform.class})
public record OrbitControls(
        Vector3fc target,
        @EntityRef long followed,
        float distance,
        float minDistance,
        float maxDistance,
        float yaw,
        float pitch,
        float spin,
        int seat) {
    static final float DEFAULT_YAW = Maths.radians(30);
    static final float DEFAULT_PITCH = Maths.radians(-20);

    /** Checks the values. */
    public OrbitControls {
        if (!(0 < minDistance && minDistance <= maxDistance && distance > 0 && Float.isFinite(distance))) {
            throw new IllegalArgumentException(
                    "Orbit controls need a distance above 0 and 0 < minDistance <= maxDistance, but have " + distance
                            + ", " + minDistance + " and " + maxDistance);
        }
        if (!target.isFinite() || !Float.isFinite(yaw + pitch + spin)) {
            throw new IllegalArgumentException("The target, yaw, pitch and spin of orbit controls must be finite");
        }
        if (seat < 0 || seat >= TickInput.MAX_SEATS) {
            throw new IllegalArgumentException(
                    "Seats run from 0 to " + (TickInput.MAX_SEATS - 1) + ", but got " + seat);
        }
    }

    /** Looks at the origin from 10 metres away. */
    public OrbitControls() {
        this(new Vector3f(), Entities.NONE, 10);
    }

    private OrbitControls(Vector3fc target, long followed, float distance) {
        this(target, followed, distance, distance / 50, distance * 20, DEFAULT_YAW, DEFAULT_PITCH, 0, 0);
    }

    /** Returns controls that look at a point from a distance, a little from the right and above. */
    public static OrbitControls around(float x, float y, float z, float distance) {
        return new OrbitControls(new Vector3f(x, y, z), Entities.NONE, distance);
    }

    /** Returns controls that follow an entity smoothly. While it is disabled or gone, the camera stays put. */
    public static OrbitControls following(long entity, float distance) {
        return new OrbitControls(new Vector3f(), entity, distance);
    }

    /** Returns these controls looking in another direction. */
    public OrbitControls angles(float yaw, float pitch) {
        return new OrbitControls(target, followed, distance, minDistance, maxDistance, yaw, pitch, spin, seat);
    }

    /** Returns these controls with other limits to zooming. */
    public OrbitControls limits(float minDistance, float maxDistance) {
        return new OrbitControls(target, followed, distance, minDistance, maxDistance, yaw, pitch, spin, seat);
    }

    /** Returns these controls circling the target by themselves, in radians a second. */
    public OrbitControls spin(float spin) {
        return new OrbitControls(target, followed, distance, minDistance, maxDistance, yaw, pitch, spin, seat);
    }

    /** Returns these controls steered from another seat. */
    public OrbitControls seat(int seat) {
        return new OrbitControls(target, followed, distance, minDistance, maxDistance, yaw, pitch, spin, seat);
    }
}
