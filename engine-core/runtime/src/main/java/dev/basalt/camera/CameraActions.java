package dev.basalt.camera;

import dev.basalt.input.Axis;
import dev.basalt.input.Binding;
import dev.basalt.input.Button;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Key;
import dev.basalt.input.MouseAxis;
import dev.basalt.input.MouseButton;

/** The local actions behind {@link FlyControls} and {@link OrbitControls}. Rebind them like any other. */
public final class CameraActions {
    /** Flies right. */
    public static final Axis FLY_RIGHT = Axis.local("camera.fly.right", Binding.pair(Key.A, Key.D), GamepadAxis.LEFT_X);
    /** Flies forward. */
    public static final Axis FLY_FORWARD =
            Axis.local("camera.fly.forward", Binding.pair(Key.S, Key.W), GamepadAxis.LEFT_Y);
    /** Flies straight up. */
    public static final Axis FLY_UP = Axis.local(
            "camera.fly.up",
            Binding.pair(Key.Q, Key.E),
            Binding.pair(GamepadAxis.LEFT_TRIGGER, GamepadAxis.RIGHT_TRIGGER));
    /** Flies four times as fast. */
    public static final Button FLY_BOOST = Button.local("camera.fly.boost", Key.LEFT_SHIFT, GamepadButton.LEFT_STICK);
    /** Changes the flying speed, by doublings. */
    public static final Axis FLY_SPEED = Axis.local(
            "camera.fly.speed",
            MouseAxis.WHEEL_Y.times(0.25f),
            Binding.pair(GamepadButton.DPAD_DOWN, GamepadButton.DPAD_UP).perSecond(2));
    /** Turns right, in radians. */
    public static final Axis TURN_X = Axis.local(
            "camera.turn.x",
            GamepadAxis.RIGHT_X.perSecond(2.5f),
            Binding.pair(Key.LEFT, Key.RIGHT).perSecond(1.5f));
    /** Turns up, in radians. */
    public static final Axis TURN_Y = Axis.local(
            "camera.turn.y",
            GamepadAxis.RIGHT_Y.perSecond(2),
            Binding.pair(Key.DOWN, Key.UP).perSecond(1.5f));
    /** Turns a flying camera right while the cursor is captured, in radians. */
    public static final Axis LOOK_X = Axis.local("camera.look.x", MouseAxis.X.times(0.0025f));
    /** Turns a flying camera up while the cursor is captured, in radians. */
    public static final Axis LOOK_Y = Axis.local("camera.look.y", MouseAxis.Y.times(0.0025f));
    /** Captures the cursor while it is held. */
    public static final Button LOOK = Button.local("camera.look", MouseButton.RIGHT);
    /** Captures the cursor until it is pressed again, or the window loses focus. */
    public static final Button LOCK_CURSOR = Button.local("camera.lock-cursor", Key.TAB);
    /** Frees a cursor that {@link #LOCK_CURSOR} captured. */
    public static final Button FREE_CURSOR = Button.local("camera.free-cursor", Key.ESCAPE);
    /** Drags the scene's near side to the right about the target, in radians. */
    public static final Axis ORBIT_X =
            Axis.local("camera.orbit.x", MouseAxis.X.times(0.006f).whileHeld(MouseButton.LEFT));
    /** Drags the scene's near side up about the target, in radians. */
    public static final Axis ORBIT_Y =
            Axis.local("camera.orbit.y", MouseAxis.Y.times(0.006f).whileHeld(MouseButton.LEFT));
    /** Moves the orbit's target right, in heights of the view. */
    public static final Axis PAN_X = pan("camera.pan.x", MouseAxis.X, GamepadAxis.LEFT_X);
    /** Moves the orbit's target up, in heights of the view. */
    public static final Axis PAN_Y = pan("camera.pan.y", MouseAxis.Y, GamepadAxis.LEFT_Y);
    /** Moves towards the orbit's target, in halvings of the distance. */
    public static final Axis ZOOM = Axis.local(
            "camera.zoom",
            MouseAxis.WHEEL_Y.times(0.2f),
            Binding.pair(Key.MINUS, Key.EQUAL).perSecond(1.5f),
            Binding.pair(GamepadAxis.LEFT_TRIGGER, GamepadAxis.RIGHT_TRIGGER).perSecond(1.5f));

    private CameraActions() {}

    private static Axis pan(String name, MouseAxis mouse, GamepadAxis stick) {
        Binding drag = mouse.times(-0.0014f);
        return Axis.local(
                name, drag.whileHeld(MouseButton.RIGHT), drag.whileHeld(MouseButton.MIDDLE), stick.perSecond(0.7f));
    }
}
