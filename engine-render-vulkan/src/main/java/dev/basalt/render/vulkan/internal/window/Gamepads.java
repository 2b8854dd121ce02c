package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadName;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadState;

import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.InputSink;
import dev.basalt.render.vulkan.internal.device.Owned;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.lwjgl.glfw.GLFWGamepadState;

/** Polls gamepads, for which GLFW has no events. Its buttons and axes come in the order of our enums. */
final class Gamepads implements Owned {
    private static final List<GamepadButton> BUTTONS = List.of(GamepadButton.values());
    private static final List<GamepadAxis> AXES = List.of(GamepadAxis.values());

    private final InputSink sink;
    private final GLFWGamepadState state = GLFWGamepadState.calloc();
    private final BitSet connected = new BitSet();

    Gamepads(InputSink sink) {
        this.sink = sink;
    }

    void poll() {
        for (int pad = 0; pad < InputSink.MAX_GAMEPADS; pad++) {
            if (glfwGetGamepadState(pad, state)) {
                if (!connected.get(pad)) {
                    sink.gamepadConnected(pad, Objects.requireNonNullElse(glfwGetGamepadName(pad), "Gamepad"));
                }
                connected.set(pad);
                report(pad, state, sink);
            } else if (connected.get(pad)) {
                connected.clear(pad);
                sink.gamepadDisconnected(pad);
            }
        }
    }

    /** GLFW's sticks have down positive, and its triggers rest at -1. */
    static void report(int pad, GLFWGamepadState state, InputSink sink) {
        for (int i = 0; i < BUTTONS.size(); i++) {
            sink.gamepadButton(pad, BUTTONS.get(i), state.buttons(i) == GLFW_PRESS);
        }
        for (int i = 0; i < AXES.size(); i++) {
            float raw = state.axes(i);
            float value = switch (AXES.get(i)) {
                case LEFT_X, RIGHT_X -> raw;
                case LEFT_Y, RIGHT_Y -> -raw;
                case LEFT_TRIGGER, RIGHT_TRIGGER -> (raw + 1) / 2;
            };
            sink.gamepadAxis(pad, AXES.get(i), value);
        }
    }

    @Override
    public void close() {
        state.free();
    }
}
