package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_LAST;

import dev.basalt.input.Key;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** GLFW's key codes as {@link Key}s. The two name their keys alike, but for digits and the keypad. */
final class KeyCodes {
    private final @Nullable Key[] keys = new Key[GLFW_KEY_LAST + 1];

    KeyCodes() {
        for (Key key : Key.values()) {
            String name = "GLFW_KEY_" + key.name().replace("DIGIT_", "").replace("KEYPAD_", "KP_");
            try {
                keys[GLFW.class.getField(name).getInt(null)] = key;
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("GLFW has no key for " + key, e);
            }
        }
    }

    @Nullable
    Key of(int code) {
        return code >= 0 && code < keys.length ? keys[code] : null;
    }
}
