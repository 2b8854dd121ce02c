package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_DISABLED;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_NORMAL;
import static org.lwjgl.glfw.GLFW.GLFW_DECORATED;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_FOCUS_ON_SHOW;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RAW_MOUSE_MOTION;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZABLE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwFocusWindow;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwRawMouseMotionSupported;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorEnterCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetInputMode;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowContentScaleCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowFocusCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowIconifyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFWVulkan.glfwCreateWindowSurface;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.basalt.app.BasaltException;
import dev.basalt.input.InputSink;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Vk;
import dev.basalt.render.vulkan.internal.device.VulkanInstance;
import dev.basalt.window.Window;
import dev.basalt.window.internal.shared.Desktop;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.Callbacks;

/** A real window that follows a {@link Window} resource, reports back to it, and feeds its events to an input sink. */
public final class GlfwWindow implements Owned {
    /** With nothing to present, nothing else would hold the loop back. */
    private static final double MINIMIZED_WAIT_SECONDS = 0.05;

    private static final int USUAL_REFRESH_RATE = 60;

    private final Window wanted;
    private final InputSink sink;
    private final long handle;
    private final ScreenModes modes;
    /** Only the main window reads them. */
    private final @Nullable Gamepads gamepads;

    private final Cursors cursors;
    /** Input can run a menu's code, which must be free to throw and to call GLFW, so it waits out the callbacks. */
    private final Queue<Runnable> events;

    // What the real window has, against which the game's changes show.
    private String title;
    private boolean resizable = true;
    private boolean captured;
    private int width;
    private int height;
    private String monitor = "";
    /** Whether the window has moved, or changed its mode, since its place was last reported. */
    private boolean moved;

    private boolean shown;

    private boolean focused = true;
    private boolean iconified;
    private boolean closeRequested;
    private int pixelWidth;
    private int pixelHeight;
    private float contentScale = 1;
    /** 0 until it is next needed. */
    private long refreshNanos;

    private long nextRefresh;

    /**
     * Creates the window hidden, so that what the game's setup changes applies before it shows.
     *
     * @param main for a further window, which is bare, the one whose poll delivers the events of both in order
     */
    public GlfwWindow(Window wanted, InputSink sink, @Nullable GlfwWindow main) {
        Glfw.start().ifPresent(reason -> {
            throw new BasaltException("Could not open a window: " + reason + ". Pass --offscreen to draw without one.");
        });
        this.wanted = wanted;
        this.sink = sink;
        title = wanted.title();
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        if (main != null) {
            glfwWindowHint(GLFW_DECORATED, GLFW_FALSE);
            glfwWindowHint(GLFW_FOCUS_ON_SHOW, GLFW_FALSE);
            focused = false;
        }
        events = main == null ? new ArrayDeque<>() : main.events;
        ByteBuffer text = memUTF8(title);
        handle = glfwCreateWindow(wanted.width(), wanted.height(), text, NULL, NULL);
        memFree(text);
        if (handle == NULL) {
            throw new BasaltException(
                    "Could not open a window: " + Glfw.lastError() + ". Pass --offscreen to draw without one.");
        }
        modes = new ScreenModes(handle);
        gamepads = main == null ? new Gamepads(sink) : null;
        cursors = new Cursors(handle);
        wanted.sink().clipboard(new GlfwClipboard());
        listenToWindow();
        listenToInput();
        measure();
        report();
    }

    public long createSurface(VulkanInstance instance) {
        long[] surface = new long[1];
        Vk.check(glfwCreateWindowSurface(instance.handle, handle, null, surface), "draw to the window");
        return surface[0];
    }

    /** Applies the game's changes, and then takes in the desktop's. */
    public void poll() {
        apply();
        if (wanted.minimized()) glfwWaitEventsTimeout(MINIMIZED_WAIT_SECONDS);
        else glfwPollEvents();
        // The report comes first, since it would undo what a menu changes in answer to the input.
        report();
        while (!events.isEmpty()) events.remove().run();
        if (gamepads != null) gamepads.poll();
    }

    void focus() {
        glfwFocusWindow(handle);
    }

    List<Desktop.Monitor> monitorPlaces() {
        return modes.monitorPlaces();
    }

    /** Asks where the cursor is now, over this window or not. */
    void cursorOnDesktop(Vector2f dest) {
        double[] x = {0};
        double[] y = {0};
        glfwGetCursorPos(handle, x, y);
        dest.set(wanted.x() + x[0], wanted.y() + y[0]);
    }

    /**
     * Sleeps out what is left of a refresh since the last call, and returns for how long. A software driver presents at
     * once whatever the present mode, so without this its vsync would be a busy loop.
     */
    public long awaitRefresh() {
        long start = System.nanoTime();
        if (refreshNanos == 0) {
            int rate = modes.refreshRate();
            refreshNanos = TimeUnit.SECONDS.toNanos(1) / (rate > 0 ? rate : USUAL_REFRESH_RATE);
            nextRefresh = start;
        }
        long wait = Math.max(0, nextRefresh - start);
        LockSupport.parkNanos(wait);
        nextRefresh = start + wait + refreshNanos;
        return System.nanoTime() - start;
    }

    void apply() {
        if (!wanted.title().equals(title)) {
            title = wanted.title();
            ByteBuffer text = memUTF8(title);
            glfwSetWindowTitle(handle, text);
            memFree(text);
        }
        if (wanted.resizable() != resizable) {
            resizable = wanted.resizable();
            glfwSetWindowAttrib(handle, GLFW_RESIZABLE, resizable ? GLFW_TRUE : GLFW_FALSE);
        }
        boolean resized = wanted.width() != width || wanted.height() != height;
        if (resized) modes.resize(wanted.width(), wanted.height());
        if (wanted.isPlaced()) moved |= modes.moveTo(wanted.x(), wanted.y());
        if (!wanted.monitor().equals(monitor)) {
            modes.moveToMonitor(wanted.monitor());
            moved = true;
        }
        if (!shown) glfwShowWindow(handle);
        if (!shown || resized || wanted.mode() != modes.mode()) {
            modes.switchTo(wanted.mode());
            wanted.mode(modes.mode());
            moved = true;
            measure();
        }
        shown = true;
        cursors.show(wanted.cursor());
        if (wanted.cursorCaptured() != captured) {
            captured = wanted.cursorCaptured();
            sink.cursorLost();
            glfwSetInputMode(handle, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
            if (glfwRawMouseMotionSupported()) {
                glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, captured ? GLFW_TRUE : GLFW_FALSE);
            }
        }
    }

    void report() {
        wanted.sink().size(width, height);
        if (moved && shown && !iconified) {
            modes.reportPlace(wanted);
            monitor = wanted.monitor();
            moved = false;
        }
        wanted.sink().framebuffer(iconified ? 0 : pixelWidth, iconified ? 0 : pixelHeight, contentScale);
        wanted.sink().state(focused, closeRequested);
        closeRequested = false;
    }

    /** Asks for all the sizes together, so that the cursor is never scaled by a new one over an old one. */
    private void measure() {
        int[] across = {0};
        int[] down = {0};
        glfwGetFramebufferSize(handle, across, down);
        pixelWidth = across[0];
        pixelHeight = down[0];
        glfwGetWindowSize(handle, across, down);
        if (across[0] > 0 && down[0] > 0 && pixelWidth > 0 && pixelHeight > 0) {
            width = Math.min(across[0], Window.MAX_SIZE);
            height = Math.min(down[0], Window.MAX_SIZE);
            sink.surface(across[0], down[0], pixelWidth, pixelHeight);
        } else if (width == 0) {
            width = wanted.width();
            height = wanted.height();
        }
        float[] scale = {1};
        glfwGetWindowContentScale(handle, scale, null);
        contentScale = scale[0];
        refreshNanos = 0;
    }

    private void listenToWindow() {
        glfwSetWindowSizeCallback(handle, (window, x, y) -> measure());
        glfwSetFramebufferSizeCallback(handle, (window, x, y) -> measure());
        glfwSetWindowContentScaleCallback(handle, (window, x, y) -> measure());
        glfwSetWindowPosCallback(handle, (window, x, y) -> moved = true);
        glfwSetWindowIconifyCallback(handle, (window, is) -> iconified = is);
        glfwSetWindowCloseCallback(handle, window -> closeRequested = true);
        glfwSetWindowFocusCallback(handle, (window, has) -> {
            focused = has;
            if (!has) events.add(sink::focusLost);
        });
    }

    private void listenToInput() {
        KeyCodes keys = new KeyCodes();
        // GLFW numbers buttons in the order of the enum.
        MouseButton[] buttons = MouseButton.values();
        glfwSetKeyCallback(handle, (window, code, scanCode, action, modifiers) -> {
            Key key = keys.of(code);
            if (key != null && action != GLFW_REPEAT) events.add(() -> sink.key(key, action == GLFW_PRESS));
        });
        glfwSetCharCallback(handle, (window, codePoint) -> events.add(() -> sink.text(codePoint)));
        glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> {
            if (button < buttons.length) events.add(() -> sink.mouseButton(buttons[button], action == GLFW_PRESS));
        });
        glfwSetCursorPosCallback(handle, (window, x, y) -> events.add(() -> sink.cursor(x, y)));
        glfwSetCursorEnterCallback(handle, (window, entered) -> {
            if (!entered) events.add(sink::cursorLost);
        });
        glfwSetScrollCallback(handle, (window, x, y) -> events.add(() -> sink.wheel(x, y)));
    }

    @Override
    public void close() {
        if (gamepads != null) gamepads.close();
        cursors.close();
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
    }
}
