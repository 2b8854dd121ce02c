package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.glfwGetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwSetClipboardString;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.basalt.window.Clipboard;
import java.nio.ByteBuffer;
import java.util.Objects;

/** The desktop's clipboard. */
final class GlfwClipboard implements Clipboard {
    @Override
    public String read() {
        return Objects.requireNonNullElse(glfwGetClipboardString(NULL), "");
    }

    @Override
    public void write(String text) {
        ByteBuffer bytes = memUTF8(text);
        glfwSetClipboardString(NULL, bytes);
        memFree(bytes);
    }
}
