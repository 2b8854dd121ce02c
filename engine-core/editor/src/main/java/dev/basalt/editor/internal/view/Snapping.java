package dev.basalt.editor.internal.view;

import dev.basalt.editor.internal.Options;
import imgui.ImGui;

/** The steps in which transforms go. Holding Ctrl turns snapping on if it is off, and off if it is on. */
final class Snapping {
    final Options.Option on;
    final Options.Option metres;
    final Options.Option degrees;
    final Options.Option factor;

    Snapping(Options options) {
        on = options.flag("snap", false);
        metres = options.number("snap metres", 0.25f, 0.001f, 1000);
        degrees = options.number("snap degrees", 15, 0.1f, 180);
        factor = options.number("snap factor", 0.1f, 0.001f, 10);
    }

    /** Returns the step that holds now, in the tool's unit, or 0. */
    float step(Tool tool) {
        if (on.isOn() == ImGui.getIO().getKeyCtrl()) return 0;
        return switch (tool) {
            case MOVE -> metres.get();
            case ROTATE -> degrees.get();
            case SCALE -> factor.get();
        };
    }

    float round(Tool tool, float amount) {
        float step = step(tool);
        return step == 0 ? amount : step * (float) Math.rint(amount / step);
    }
}
