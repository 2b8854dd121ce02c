package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.GLFW_CROSSHAIR_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_IBEAM_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_NOT_ALLOWED_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_POINTING_HAND_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZE_ALL_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZE_EW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZE_NS_CURSOR;
import static org.lwjgl.glfw.GLFW.glfwCreateCursor;
import static org.lwjgl.glfw.GLFW.glfwCreateStandardCursor;
import static org.lwjgl.glfw.GLFW.glfwDestroyCursor;
import static org.lwjgl.glfw.GLFW.glfwSetCursor;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.basalt.asset.TextureData;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.window.Cursor;
import java.nio.ByteBuffer;
import org.lwjgl.glfw.GLFWImage;

/** Gives a window the cursor that the game wants. */
final class Cursors implements Owned {
    private final long window;
    private Cursor shown = Cursor.Shape.ARROW;
    /** Null for the arrow, which GLFW also shows in place of a cursor that could not be made. */
    private long handle;

    Cursors(long window) {
        this.window = window;
    }

    void show(Cursor cursor) {
        if (cursor.equals(shown)) return;
        long made = cursor instanceof Cursor.Picture picture ? create(picture) : create((Cursor.Shape) cursor);
        glfwSetCursor(window, made);
        close();
        handle = made;
        shown = cursor;
    }

    private static long create(Cursor.Shape shape) {
        return switch (shape) {
            case ARROW -> NULL;
            case HAND -> glfwCreateStandardCursor(GLFW_POINTING_HAND_CURSOR);
            case TEXT -> glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
            case CROSSHAIR -> glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR);
            case RESIZE_HORIZONTAL -> glfwCreateStandardCursor(GLFW_RESIZE_EW_CURSOR);
            case RESIZE_VERTICAL -> glfwCreateStandardCursor(GLFW_RESIZE_NS_CURSOR);
            case MOVE -> glfwCreateStandardCursor(GLFW_RESIZE_ALL_CURSOR);
            case NOT_ALLOWED -> glfwCreateStandardCursor(GLFW_NOT_ALLOWED_CURSOR);
            case HIDDEN -> create(new Cursor.Picture(TextureData.rgba8(1, 1, new byte[4]), 0, 0));
        };
    }

    private static long create(Cursor.Picture picture) {
        TextureData data = picture.image().toRgba8();
        int bytes = data.width() * data.height() * 4;
        ByteBuffer texels = memAlloc(bytes).put(0, data.level(0), 0, bytes);
        try (GLFWImage image = GLFWImage.malloc()) {
            return glfwCreateCursor(image.set(data.width(), data.height(), texels), picture.hotX(), picture.hotY());
        } finally {
            memFree(texels);
        }
    }

    @Override
    public void close() {
        if (handle != NULL) glfwDestroyCursor(handle);
        handle = NULL;
    }
}
