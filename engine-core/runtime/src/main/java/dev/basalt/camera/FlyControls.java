package dev.basalt.camera;

import dev.basalt.ecs.Component;
import dev.basalt.input.TickInput;
import dev.basalt.transform.Transform;

/**
 * Lets a player fly a camera freely, even while the game is paused. It makes its entity local, and acts while that is
 * the active camera. See {@link CameraActions} for the controls.
 *
 * @param speed in metres a second; the wheel changes it
 * @param seat whose devices steer
 */
@Component(
        value = "basalt.fly-controls",
        local = true,
        requires = {Camera.class, Transform.class})
public record FlyControls(float speed, int seat) {
    /** Checks the values. */
    public FlyControls {
        if (!(speed > 0 && Float.isFinite(speed)) || seat < 0 || seat >= TickInput.MAX_SEATS) {
            throw new IllegalArgumentException("Fly controls need a speed above 0 and a seat from 0 to "
                    + (TickInput.MAX_SEATS - 1) + ", but have " + speed + " and " + seat);
        }
    }

    /** Flies at a speed in metres a second, steered from seat 0. */
    public FlyControls(float speed) {
        this(speed, 0);
    }

    /** Flies at 10 metres a second, steered from seat 0. */
    public FlyControls() {
        this(10);
    }
}
