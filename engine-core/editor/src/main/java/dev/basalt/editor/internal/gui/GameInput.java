package dev.basalt.editor.internal.gui;

import dev.basalt.input.InputSink;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;
import dev.basalt.window.Window;
import java.util.function.Predicate;

/** Passes input on to the game while it is being played, as though its picture were a window of its own. */
public final class GameInput {
    private final InputSink sink;
    private Predicate<Key> reserved = key -> false;
    private boolean placed;
    private boolean live;
    private boolean listening;
    private boolean hovered;
    private boolean holdsCursor;
    private boolean inside;
    private float left;
    private float top;
    private float width;
    private float height;
    private float density = 1;

    GameInput(InputSink sink) {
        this.sink = sink;
    }

    /** Names the keys that stay the editor's. */
    public void reserve(Predicate<Key> keys) {
        reserved = keys;
    }

    /** Says where the picture is, in ImGui's coordinates, and whether nothing covered it under the cursor. */
    public void place(float x, float y, float across, float down, float pixelsPerUnit, boolean pointedAt) {
        left = x;
        top = y;
        width = across;
        height = down;
        density = pixelsPerUnit;
        hovered = pointedAt;
    }

    /**
     * Starts or stops passing input on.
     *
     * @param captured whether the game holds the cursor, so that the editor must not see the mouse
     * @param rebinding whether the game's devices wait for any one press, which they get even if it is not live
     */
    public void route(boolean playing, boolean captured, boolean rebinding) {
        if (live && !playing) {
            release();
            cursorLost();
        }
        live = playing;
        holdsCursor = playing && captured;
        listening = rebinding;
    }

    public boolean isLive() {
        return live || listening;
    }

    boolean holdsCursor() {
        return holdsCursor;
    }

    /** Returns whether the cursor's look is the game's to choose. */
    public boolean showsCursor() {
        return live && hovered;
    }

    InputSink sink() {
        return sink;
    }

    void useDesktopPositions() {
        placed = true;
    }

    void key(Key key, boolean down) {
        if (!down || listening || (live && !reserved.test(key))) sink.key(key, down);
    }

    void mouseButton(MouseButton button, boolean down) {
        if (!down || listening || isPointedAt()) sink.mouseButton(button, down);
    }

    void cursor(Window from, double x, double y) {
        if (!live) return;
        double across = x + (placed ? from.x() : 0) - left;
        double down = y + (placed ? from.y() : 0) - top;
        inside = across >= 0 && down >= 0 && across < width && down < height;
        sink.cursor(across * density, down * density);
    }

    void cursorLost() {
        inside = false;
        sink.cursorLost();
    }

    void wheel(double x, double y) {
        if (listening || isPointedAt()) sink.wheel(x, y);
    }

    void text(int codePoint) {
        if (live) sink.text(codePoint);
    }

    void release() {
        sink.focusLost();
    }

    private boolean isPointedAt() {
        return holdsCursor || (live && inside && hovered);
    }
}
