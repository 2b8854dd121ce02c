package dev.basalt.ui;

import java.util.Objects;

/** Runs an action when the mouse is released inside it, or Enter, Space or the south button while it has the focus. */
public final class PushButton extends Container<PushButton> {
    private final Runnable action;

    PushButton(Runnable action) {
        super(Role.BUTTON);
        this.action = Objects.requireNonNull(action, "action");
        asRow();
        flex.justify = Justify.CENTER;
    }

    @Override
    boolean interactive() {
        return true;
    }

    @Override
    void activate() {
        ui().feedback(Feedback.ACTIVATE);
        action.run();
    }
}
