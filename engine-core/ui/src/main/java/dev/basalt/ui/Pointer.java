package dev.basalt.ui;

import dev.basalt.input.MouseButton;
import dev.basalt.window.Cursor;
import org.jspecify.annotations.Nullable;

/** The mouse: what it is over, and what it holds. */
final class Pointer {
    /** The widget that has the press, until its release. */
    @Nullable
    Widget<?> held;
    /** The usable control under the cursor. */
    @Nullable
    Widget<?> hovered;
    /** The topmost widget under the cursor that hides the game. */
    @Nullable
    Widget<?> covering;

    private final Ui ui;
    private float pixelX = Float.NaN;
    private float pixelY = Float.NaN;

    Pointer(Ui ui) {
        this.ui = ui;
    }

    boolean covers() {
        return covering != null || held != null || ui.inMenu();
    }

    /** Looks again at what is under the cursor, since widgets move too. */
    void look() {
        if (held != null && !ui.reaches(held)) held = null;
        covering = null;
        boolean present = !Float.isNaN(pixelX) && !ui.window().cursorCaptured();
        for (int i = ui.layers.size() - 1; present && i >= 0 && covering == null; i--) {
            covering = hit(ui.layers.get(i).root, ui.viewport.unitX(pixelX), ui.viewport.unitY(pixelY));
            if (ui.layers.get(i).blocks()) break;
        }
        Widget<?> control = covering;
        while (control != null && !control.interactive()) control = control.parent;
        hovered = control != null && control.active ? control : null;
    }

    /** Notes where the cursor is while there is no widget that it could matter to. */
    void place(float x, float y) {
        pixelX = x;
        pixelY = y;
    }

    void moved() {
        Widget<?> before = hovered;
        look();
        if (Float.isNaN(pixelX)) return;
        ui.pointing = true;
        if (held != null) {
            drag(held, false);
        } else if (hovered != before && hovered != null && hovered.focusable()) {
            ui.feedback(Feedback.MOVE);
        }
    }

    boolean press(MouseButton button) {
        look();
        boolean taken = covers();
        if (button != MouseButton.LEFT) return taken;
        ui.pointing = true;
        held = hovered;
        // Outside a menu only typing keeps the focus, so that Space goes on jumping after a click on the HUD.
        if (held != null && held.focusable() && (held instanceof TextField || ui.inMenu())) {
            ui.moveFocus(held, false);
        } else if (!ui.inMenu()) {
            ui.blur();
        }
        if (held != null) drag(held, true);
        return taken;
    }

    void release() {
        look();
        Widget<?> released = held;
        held = null;
        if (released != null && released == hovered) released.activate();
    }

    boolean wheel(float notches) {
        look();
        for (Widget<?> widget = covering; widget != null; widget = widget.parent) {
            if (widget instanceof ScrollList list && list.active && list.scrollLines(-notches)) break;
        }
        return covers();
    }

    /** Returns the cursor that a widget asks for, or null to leave the game's. */
    @Nullable
    Cursor cursor() {
        for (Widget<?> widget = held != null ? held : covering; widget != null; widget = widget.parent) {
            if (!widget.active) continue;
            if (widget.cursor != null) return widget.cursor;
            if (widget.interactive() && !(widget instanceof ScrollList)) return Cursor.Shape.HAND;
        }
        return covers() ? Cursor.Shape.ARROW : null;
    }

    private void drag(Widget<?> widget, boolean began) {
        widget.drag(ui.viewport.unitX(pixelX) - widget.left(), ui.viewport.unitY(pixelY) - widget.top(), began);
    }

    /** The point is relative to the widget's parent. */
    private static @Nullable Widget<?> hit(Widget<?> widget, float pointX, float pointY) {
        if (!widget.shown || widget.clickThrough) return null;
        float x = pointX - widget.x, y = pointY - widget.y;
        boolean inside = x >= 0 && y >= 0 && x < widget.w && y < widget.h;
        if (widget instanceof Container<?> container && (inside || !container.clips)) {
            float scrolled = container.scrolled();
            for (int i = container.contents().size() - 1; i >= 0; i--) {
                Widget<?> found = hit(container.contents().get(i), x, y + scrolled);
                if (found != null) return found;
            }
        }
        if (!inside) return null;
        boolean seen =
                widget.alpha > 0 && widget.style.paintIn(WidgetState.NORMAL).shows();
        return seen || widget.interactive() || widget.cursor != null ? widget : null;
    }
}
