package dev.basalt.app.internal.shared;

import dev.basalt.app.BasaltException;

/** Ends a run for a cause outside the game, such as a lost connection, and so with no crash report. */
public final class OutsideFailure extends BasaltException {
    public OutsideFailure(String message) {
        super(message);
    }
}
