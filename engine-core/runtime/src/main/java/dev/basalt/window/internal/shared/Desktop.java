package dev.basalt.window.internal.shared;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Resource;
import dev.basalt.window.Window;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The windows of an editor that hosts the game. Where this resource exists when the renderer starts, the game gets no
 * real window: the editor reports a size to its {@link Window}, feeds its devices, and shows its picture as a texture.
 */
@Resource(local = true)
public final class Desktop {
    /** In the overlay of a {@link ToolWindow}, this frame's finished picture of the game. It is drawn opaque. */
    public static final Asset<TextureData> GAME = Asset.texture("basalt/game picture");

    /** A monitor's place, in screen coordinates. */
    public record Monitor(int x, int y, int width, int height) {}

    private final List<ToolWindow> windows = new ArrayList<>();
    private final List<ToolWindow> view = Collections.unmodifiableList(windows);
    private List<Monitor> monitors = List.of();
    private float cursorX;
    private float cursorY;

    /** Begins with the main window, which has a title bar and is what screenshots show. */
    public Desktop(ToolWindow main) {
        windows.add(main);
    }

    /** Returns the main window. */
    public ToolWindow main() {
        return windows.get(0);
    }

    /** Returns all windows, the main one first. */
    public List<ToolWindow> windows() {
        return view;
    }

    /** Opens a window with no title bar or border, before the next frame. */
    public void open(ToolWindow window) {
        windows.add(window);
    }

    /** Closes a window that {@link #open} was given. */
    public void close(ToolWindow window) {
        if (window != main()) windows.remove(window);
    }

    /** Returns the monitors. There are none offscreen, and where a program cannot place its windows. */
    public List<Monitor> monitors() {
        return monitors;
    }

    /** For render back ends: records the monitors. */
    public void reportMonitors(List<Monitor> connected) {
        monitors = List.copyOf(connected);
    }

    /** Returns where the cursor is on the desktop, which is known while there are several windows. */
    public float cursorX() {
        return cursorX;
    }

    /** Returns the cursor's distance from the top of the desktop. */
    public float cursorY() {
        return cursorY;
    }

    /** For render back ends: records where the cursor is on the desktop. */
    public void reportCursor(float x, float y) {
        cursorX = x;
        cursorY = y;
    }
}
