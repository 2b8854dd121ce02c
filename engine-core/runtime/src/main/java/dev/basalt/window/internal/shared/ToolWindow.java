package dev.basalt.window.internal.shared;

import dev.basalt.graphics.internal.shared.Overlay;
import dev.basalt.input.InputSink;
import dev.basalt.window.Window;

/** A window of the {@link Desktop}, which shows nothing but its overlay. */
public final class ToolWindow {
    private final Window state;
    private final InputSink input;
    private final Overlay overlay = new Overlay();
    private boolean wantsFocus;

    /** Describes a window that follows a state and reports to it, and whose events go to a sink. */
    public ToolWindow(Window state, InputSink input) {
        this.state = state;
        this.input = input;
    }

    /** Returns its title, place and size. */
    public Window state() {
        return state;
    }

    /** Returns where its events go. */
    public InputSink input() {
        return input;
    }

    /** Returns what it shows, which stays until its owner clears it. */
    public Overlay overlay() {
        return overlay;
    }

    /** Asks that it come to the front and get the keyboard. */
    public void requestFocus() {
        wantsFocus = true;
    }

    /** For render back ends: returns whether focus was asked for since the last call. */
    public boolean takeFocusRequest() {
        boolean wanted = wantsFocus;
        wantsFocus = false;
        return wanted;
    }
}
