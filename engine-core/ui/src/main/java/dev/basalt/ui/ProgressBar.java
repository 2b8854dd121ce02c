package dev.basalt.ui;

import java.util.function.DoubleSupplier;

/** A bar that is filled from its start by a fraction. */
public final class ProgressBar extends Widget<ProgressBar> {
    private final DoubleSupplier fraction;

    ProgressBar(DoubleSupplier fraction) {
        super(Role.PROGRESS);
        this.fraction = fraction;
    }

    @Override
    void paint(Painter painter, float left, float top, WidgetState state) {
        Ui ui = ui();
        Edges inset = insets();
        double share = fraction.getAsDouble();
        float room = w - inset.across(), filled = ui.viewport.snap(room * (share > 0 ? (float) Math.min(1, share) : 0));
        float from = left + inset.left(ui.mirrored) + (ui.mirrored ? room - filled : 0);
        painter.fill(theme.style(Role.PROGRESS_FILL).paintIn(state), from, top + inset.top(), filled, h - inset.down());
    }
}
