package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.GLFW_DECORATED;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.basalt.window.WindowMode;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** Moves a window between the desktop and a whole monitor, and remembers where it was. */
final class ScreenModes {
    private record Area(int x, int y, int width, int height) {
        long overlap(Area other) {
            int across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
            int down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
            return (long) Math.max(0, across) * Math.max(0, down);
        }
    }

    private final long window;
    private WindowMode mode = WindowMode.WINDOWED;
    private Area windowed = new Area(0, 0, 1, 1);

    ScreenModes(long window) {
        this.window = window;
    }

    WindowMode mode() {
        return mode;
    }

    /** Sizes the window; while it fills a monitor, sets the size that it will return to. */
    void resize(int width, int height) {
        if (mode == WindowMode.WINDOWED) glfwSetWindowSize(window, width, height);
        else windowed = new Area(windowed.x, windowed.y, width, height);
    }

    /** Changes mode, unless there is no monitor to fill. */
    void switchTo(WindowMode wanted) {
        if (wanted == mode) return;
        if (wanted == WindowMode.WINDOWED) {
            glfwSetWindowAttrib(window, GLFW_DECORATED, GLFW_TRUE);
            place(NULL, windowed);
        } else {
            long monitor = nearestMonitor();
            if (monitor == NULL) return;
            if (mode == WindowMode.WINDOWED) windowed = windowArea();
            glfwSetWindowAttrib(window, GLFW_DECORATED, GLFW_FALSE);
            place(wanted == WindowMode.FULLSCREEN ? monitor : NULL, monitorArea(monitor));
        }
        mode = wanted;
    }

    /** The refresh rate of the monitor that shows most of the window, or 0 if it is not known. */
    int refreshRate() {
        long monitor = nearestMonitor();
        GLFWVidMode video = monitor == NULL ? null : glfwGetVideoMode(monitor);
        return video == null ? 0 : video.refreshRate();
    }

    private void place(long monitor, Area area) {
        glfwSetWindowMonitor(window, monitor, area.x, area.y, area.width, area.height, GLFW_DONT_CARE);
    }

    private long nearestMonitor() {
        Area here = windowArea();
        PointerBuffer monitors = glfwGetMonitors();
        long best = NULL;
        long most = -1;
        for (int i = 0; monitors != null && i < monitors.limit(); i++) {
            long overlap = monitorArea(monitors.get(i)).overlap(here);
            if (overlap > most) {
                most = overlap;
                best = monitors.get(i);
            }
        }
        return best;
    }

    private Area windowArea() {
        int[] x = {0};
        int[] y = {0};
        int[] width = {1};
        int[] height = {1};
        glfwGetWindowPos(window, x, y);
        glfwGetWindowSize(window, width, height);
        return new Area(x[0], y[0], width[0], height[0]);
    }

    private Area monitorArea(long monitor) {
        int[] x = {0};
        int[] y = {0};
        glfwGetMonitorPos(monitor, x, y);
        GLFWVidMode video = glfwGetVideoMode(monitor);
        return video == null ? windowArea() : new Area(x[0], y[0], video.width(), video.height());
    }
}
