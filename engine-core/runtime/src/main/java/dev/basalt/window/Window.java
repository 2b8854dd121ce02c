package dev.basalt.window;

import dev.basalt.ecs.Resource;
import java.util.List;
import java.util.Objects;

/**
 * The game's window. Change it in {@code setup} or in a frame system, and the real window follows before the next
 * frame. It exists offscreen and headless too, where it has the size given by {@code --size}.
 *
 * <p>There are two units. {@link #width()} is in the desktop's <em>screen coordinates</em>; {@link
 * #framebufferWidth()} is in <em>pixels</em>, as is everything that is drawn or pointed at. They differ on scaled
 * displays under macOS and Wayland.
 */
@Resource(local = true)
public final class Window {
    /** The largest width or height that may be asked for. */
    public static final int MAX_SIZE = 16_384;

    private final WindowSink sink = new Sink();
    private String title;
    private WindowMode mode = WindowMode.WINDOWED;
    private boolean vsync = true;
    private boolean resizable = true;
    private boolean cursorCaptured;
    private boolean quitsOnClose = true;
    private int width;
    private int height;
    private int windowedWidth;
    private int windowedHeight;
    private int x;
    private int y;
    private boolean placed;
    private String monitor = "";
    private int framebufferWidth;
    private int framebufferHeight;
    private List<String> monitors = List.of();
    private float contentScale = 1;
    private boolean focused = true;
    private boolean closeRequested;
    private Cursor cursor = Cursor.Shape.ARROW;
    private Clipboard clipboard = new Clipboard() {
        private String held = "";

        @Override
        public String read() {
            return held;
        }

        @Override
        public void write(String text) {
            held = text;
        }
    };

    /** A window of 1280 by 720. */
    public Window() {
        this("Basalt", 1280, 720);
    }

    /** A window with the given title and size. */
    public Window(String title, int width, int height) {
        checkSize(width, height);
        this.title = Objects.requireNonNull(title, "title");
        this.width = width;
        this.height = height;
        this.windowedWidth = width;
        this.windowedHeight = height;
        this.framebufferWidth = width;
        this.framebufferHeight = height;
    }

    /** The text in the title bar; at first the game's name. */
    public String title() {
        return title;
    }

    /** Sets the text in the title bar. */
    public Window title(String title) {
        this.title = Objects.requireNonNull(title, "title");
        return this;
    }

    /** How the window occupies the screen. */
    public WindowMode mode() {
        return mode;
    }

    /** Enters or leaves full screen. Going back to {@link WindowMode#WINDOWED} restores the old place and size. */
    public Window mode(WindowMode mode) {
        this.mode = Objects.requireNonNull(mode, "mode");
        return this;
    }

    /** Whether frames wait for the display's refresh; true at first. */
    public boolean vsync() {
        return vsync;
    }

    /** Sets whether frames wait for the display's refresh. */
    public Window vsync(boolean vsync) {
        this.vsync = vsync;
        return this;
    }

    /** Whether the player may drag the window's edges; true at first. */
    public boolean resizable() {
        return resizable;
    }

    /** Sets whether the player may drag the window's edges. */
    public Window resizable(boolean resizable) {
        this.resizable = resizable;
        return this;
    }

    /** Whether the cursor is hidden and held in the window, for mouse look. */
    public boolean cursorCaptured() {
        return cursorCaptured;
    }

    /** Captures or frees the cursor. While it is captured, mouse motion is unlimited and unaccelerated. */
    public Window cursorCaptured(boolean captured) {
        this.cursorCaptured = captured;
        return this;
    }

    /** What the cursor looks like over the window; an arrow at first. */
    public Cursor cursor() {
        return cursor;
    }

    /** Sets what the cursor looks like over the window. */
    public Window cursor(Cursor cursor) {
        this.cursor = Objects.requireNonNull(cursor, "cursor");
        return this;
    }

    /** The clipboard. */
    public Clipboard clipboard() {
        return clipboard;
    }

    /** Whether the close button ends the game; true at first. */
    public boolean quitsOnClose() {
        return quitsOnClose;
    }

    /** Pass false to ask the player first: then watch {@link #closeRequested()} and quit yourself. */
    public Window quitsOnClose(boolean quits) {
        this.quitsOnClose = quits;
        return this;
    }

    /** True for the one frame after the player pressed the close button. */
    public boolean closeRequested() {
        return closeRequested;
    }

    /** The width of the window's content in screen coordinates. */
    public int width() {
        return width;
    }

    /** The height of the window's content in screen coordinates. */
    public int height() {
        return height;
    }

    /** Asks for a size in screen coordinates. The desktop may grant another, which later frames then report. */
    public Window size(int width, int height) {
        checkSize(width, height);
        this.width = width;
        this.height = height;
        this.windowedWidth = width;
        this.windowedHeight = height;
        return this;
    }

    /** The width that it has, or will return to, as an ordinary window. */
    public int windowedWidth() {
        return windowedWidth;
    }

    /** The height that it has, or will return to, as an ordinary window. */
    public int windowedHeight() {
        return windowedHeight;
    }

    /** Whether the position is known. It is not before the first frame, without a window, or under Wayland. */
    public boolean isPlaced() {
        return placed;
    }

    /** The left edge of the ordinary window's content on the desktop, in screen coordinates. */
    public int x() {
        return x;
    }

    /** The top edge of the ordinary window's content on the desktop, in screen coordinates. */
    public int y() {
        return y;
    }

    /** Asks for a position. One that no monitor shows, as after a monitor was unplugged, is ignored. */
    public Window position(int x, int y) {
        this.x = x;
        this.y = y;
        this.placed = true;
        return this;
    }

    /** The name of the monitor that shows most of the window, or empty if there is none. */
    public String monitor() {
        return monitor;
    }

    /** Moves the window to the monitor of that name, if one is connected. */
    public Window monitor(String name) {
        this.monitor = Objects.requireNonNull(name, "name");
        return this;
    }

    /** The names of the connected monitors, the primary one first. */
    public List<String> monitors() {
        return monitors;
    }

    /** The width of the picture in pixels; 0 while minimised. */
    public int framebufferWidth() {
        return framebufferWidth;
    }

    /** The height of the picture in pixels; 0 while minimised. */
    public int framebufferHeight() {
        return framebufferHeight;
    }

    /** The player's display scaling, such as 1.5: multiply the pixel sizes of text and controls by it. */
    public float contentScale() {
        return contentScale;
    }

    /** Whether the window receives the keyboard. */
    public boolean focused() {
        return focused;
    }

    /** Whether there is nothing to draw on. Ticks go on meanwhile. */
    public boolean minimized() {
        return framebufferWidth == 0 || framebufferHeight == 0;
    }

    /** For back ends: where they report what the real window does. */
    public WindowSink sink() {
        return sink;
    }

    private final class Sink implements WindowSink {
        @Override
        public void clipboard(Clipboard desktop) {
            clipboard = desktop;
        }

        @Override
        public void monitors(List<String> names) {
            monitors = List.copyOf(names);
        }

        @Override
        public void size(int across, int down) {
            width = across;
            height = down;
            if (mode == WindowMode.WINDOWED) Window.this.size(across, down);
        }

        @Override
        public void framebuffer(int pixelsWide, int pixelsHigh, float scale) {
            framebufferWidth = pixelsWide;
            framebufferHeight = pixelsHigh;
            contentScale = scale;
        }

        @Override
        public void state(boolean hasFocus, boolean closePressed) {
            focused = hasFocus;
            closeRequested = closePressed;
        }
    }

    private static void checkSize(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIZE || height > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "A window's width and height must be from 1 to " + MAX_SIZE + ", not " + width + "x" + height);
        }
    }
}
