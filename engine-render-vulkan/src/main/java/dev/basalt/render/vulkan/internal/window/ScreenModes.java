package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.GLFW_DECORATED;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorName;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.basalt.window.Window;
import dev.basalt.window.WindowMode;
import dev.basalt.window.internal.shared.Desktop;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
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

    /** How much of a window's top edge must show for the player to drag it, in screen coordinates. */
    private static final int GRIP = 64;
    /** Beyond any desktop, and short of where sums overflow. */
    private static final int FAR = 1 << 20;

    private final long window;
    private WindowMode mode = WindowMode.WINDOWED;
    private Area windowed = new Area(0, 0, 1, 1);
    /** The position that was last asked for or reported. */
    private int knownX = Integer.MIN_VALUE;

    private int knownY;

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

    /** Moves the ordinary window, unless its top edge would be out of reach. Returns whether the position is new. */
    boolean moveTo(int x, int y) {
        if (x == knownX && y == knownY) return false;
        knownX = x;
        knownY = y;
        Area area = mode == WindowMode.WINDOWED ? windowArea() : windowed;
        Area topEdge = new Area(x, y, area.width, 1);
        int needed = Math.min(area.width, GRIP);
        if (!hasPositions() || Math.max(Math.abs((long) x), Math.abs((long) y)) > FAR) return true;
        if (monitors().stream().noneMatch(monitor -> monitorArea(monitor).overlap(topEdge) >= needed)) return true;
        windowed = new Area(x, y, area.width, area.height);
        if (mode == WindowMode.WINDOWED) glfwSetWindowPos(window, x, y);
        return true;
    }

    /** Moves the window to the middle of a monitor, or fills it, unless it is on one of that name already. */
    void moveToMonitor(String name) {
        long target = monitors().stream()
                .filter(monitor -> nameOf(monitor).equals(name))
                .findFirst()
                .orElse(NULL);
        if (target == NULL || nameOf(nearestMonitor()).equals(name)) return;
        Area screen = monitorArea(target);
        Area area = mode == WindowMode.WINDOWED ? windowArea() : windowed;
        moveTo(
                screen.x + Math.max(0, screen.width - area.width) / 2,
                screen.y + Math.max(0, screen.height - area.height) / 2);
        if (mode != WindowMode.WINDOWED) place(mode == WindowMode.FULLSCREEN ? target : NULL, screen);
    }

    void reportPlace(Window to) {
        to.monitor(nameOf(nearestMonitor()));
        to.sink().monitors(monitors().stream().map(ScreenModes::nameOf).toList());
        if (!hasPositions()) return;
        Area area = mode == WindowMode.WINDOWED ? windowArea() : windowed;
        knownX = area.x;
        knownY = area.y;
        to.position(area.x, area.y);
    }

    /** Lists none where windows cannot be placed. */
    List<Desktop.Monitor> monitorPlaces() {
        if (!hasPositions()) return List.of();
        return monitors().stream()
                .map(this::monitorArea)
                .map(area -> new Desktop.Monitor(area.x, area.y, area.width, area.height))
                .toList();
    }

    private static boolean hasPositions() {
        return glfwGetPlatform() != GLFW_PLATFORM_WAYLAND;
    }

    private static List<Long> monitors() {
        PointerBuffer monitors = glfwGetMonitors();
        return monitors == null
                ? List.of()
                : IntStream.range(0, monitors.limit()).mapToObj(monitors::get).toList();
    }

    private static String nameOf(long monitor) {
        return monitor == NULL ? "" : Objects.requireNonNullElse(glfwGetMonitorName(monitor), "");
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
