package dev.basalt.render.vulkan.internal.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_Y;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_7;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_7;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;

import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.InputSink;
import dev.basalt.input.Key;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWGamepadState;

class InputMappingTest {
    @Test
    void everyKeyHasItsOwnCode() {
        KeyCodes keys = new KeyCodes();

        assertThat(IntStream.rangeClosed(-1, GLFW_KEY_LAST + 1)
                        .mapToObj(keys::of)
                        .filter(Objects::nonNull))
                .containsExactlyInAnyOrder(Key.values());
        assertThat(keys.of(GLFW_KEY_7)).isEqualTo(Key.DIGIT_7);
        assertThat(keys.of(GLFW_KEY_KP_7)).isEqualTo(Key.KEYPAD_7);
    }

    @Test
    void aGamepadHasUpPositiveAndTriggersFromZero() {
        Map<Object, Object> reported = new HashMap<>();
        InputSink sink = (InputSink) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {InputSink.class},
                (proxy, method, args) -> reported.put(args[1], args[2]));
        try (GLFWGamepadState state = GLFWGamepadState.calloc()) {
            state.buttons(GLFW_GAMEPAD_BUTTON_Y, (byte) GLFW_PRESS)
                    .buttons(GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) GLFW_PRESS)
                    .axes(GLFW_GAMEPAD_AXIS_LEFT_Y, -1)
                    .axes(GLFW_GAMEPAD_AXIS_RIGHT_X, 0.5f)
                    .axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1)
                    .axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
            Gamepads.report(0, state, sink);
        }

        assertThat(reported)
                .containsEntry(GamepadButton.NORTH, true)
                .containsEntry(GamepadButton.DPAD_LEFT, true)
                .containsEntry(GamepadButton.SOUTH, false)
                .containsEntry(GamepadAxis.LEFT_Y, 1f)
                .containsEntry(GamepadAxis.RIGHT_X, 0.5f)
                .containsEntry(GamepadAxis.LEFT_TRIGGER, 0f)
                .containsEntry(GamepadAxis.RIGHT_TRIGGER, 1f);
    }
}
