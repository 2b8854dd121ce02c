package dev.basalt.ui;

/** The part of a toggle that shows its value. */
final class Switch extends Widget<Switch> {
    private static final float SLIDES_PER_SECOND = 10;

    private final Toggle owner;
    /** From 0 for off to 1 for on. */
    private float position = Float.NaN;

    Switch(Toggle owner) {
        super(Role.PLAIN);
        this.owner = owner;
    }

    @Override
    float contentWidth(float limit) {
        return theme.style(Role.SWITCH_OFF).minWidth;
    }

    @Override
    float contentHeight(float widthLimit) {
        return theme.style(Role.SWITCH_OFF).minHeight;
    }

    @Override
    void paint(Painter painter, float left, float top, WidgetState own) {
        Ui ui = ui();
        WidgetState state = ui.stateOf(owner);
        boolean on = owner.value();
        float goal = on ? 1 : 0, step = SLIDES_PER_SECOND * ui.time().dt();
        position = Float.isNaN(position) ? goal : position + Math.max(-step, Math.min(step, goal - position));
        painter.fill(theme.style(on ? Role.SWITCH_ON : Role.SWITCH_OFF).paintIn(state), left, top, w, h);
        Edges inset = theme.style(Role.SWITCH_OFF).padding;
        float side = h - inset.down(), travel = w - inset.across() - side;
        float knob = ui.viewport.snap(travel * (ui.mirrored ? 1 - position : position));
        painter.fill(
                theme.style(Role.SWITCH_KNOB).paintIn(state),
                left + inset.start() + knob,
                top + inset.top(),
                side,
                side);
    }
}
