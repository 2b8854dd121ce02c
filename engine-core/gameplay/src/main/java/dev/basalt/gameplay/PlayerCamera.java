package dev.basalt.gameplay;

import dev.basalt.camera.Camera;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/**
 * A camera that shows what a seat's {@link PlayerController} looks at, from its eye or from behind it. It makes its entity
 * local and sets its transform. While the seat has no controller, the camera stays put.
 *
 * <p>A wall behind the player brings the camera closer at once, and it eases back out when the way is clear.
 *
 * @param seat whose controller it follows
 * @param distance how far behind the eye it would like to be, in metres; 0 for first person
 * @param reach set by the camera: how far behind the eye it is
 */
@Component(
        value = "basalt.player-camera",
        local = true,
        requires = {Camera.class, Transform.class})
public record PlayerCamera(
        int seat,
        @Checked(min = 0, max = 1000) float distance,
        @Checked(min = 0) float reach) {
    /** Checks the seat. */
    public PlayerCamera {
        PlayerController.checkSeat(seat);
    }

    /** Creates a camera 4 m behind seat 0. */
    public PlayerCamera() {
        this(0, 4, 4);
    }

    /** Returns a camera at a seat's eye. */
    public static PlayerCamera firstPerson(int seat) {
        return thirdPerson(seat, 0);
    }

    /** Returns a camera this many metres behind a seat's eye. */
    public static PlayerCamera thirdPerson(int seat, float distance) {
        return new PlayerCamera(seat, distance, distance);
    }
}
