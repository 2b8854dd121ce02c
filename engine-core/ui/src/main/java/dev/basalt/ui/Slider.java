package dev.basalt.ui;

import java.math.BigDecimal;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A number in a range, changed by dragging or by the left and right arrows. */
public final class Slider extends Widget<Slider> {
    /** How many presses of an arrow cross a slider that has no step. */
    private static final int PRESSES = 20;

    private final float min;
    private final float max;
    private float step;
    private float held;
    private @Nullable DoubleSupplier source;
    private Consumer<Float> listener = value -> {};

    Slider(float min, float max) {
        super(Role.SLIDER);
        if (!(min < max) || !Float.isFinite(max - min)) {
            throw new IllegalArgumentException(
                    "A slider runs from a number to a higher one, not " + min + " to " + max);
        }
        this.min = min;
        this.max = max;
        held = min;
    }

    /** Has the player's changes land on multiples of a step above the minimum, or on the maximum. */
    public Slider step(float size) {
        step = Edges.length("step", size);
        return this;
    }

    /** Returns its value, within its range. */
    public float value() {
        return within(source != null ? (float) source.getAsDouble() : held);
    }

    /** Sets its value, without telling the listener. */
    public Slider value(float value) {
        held = value;
        source = null;
        return this;
    }

    /** Sets who hears of the player's changes. */
    public Slider onChange(Consumer<Float> changed) {
        listener = changed;
        return this;
    }

    /** Has it show and change a value that lives elsewhere. */
    public Slider bind(DoubleSupplier get, Consumer<Float> set) {
        source = get;
        return onChange(set);
    }

    @Override
    boolean interactive() {
        return true;
    }

    @Override
    void drag(float atX, float atY, boolean began) {
        float thumb = theme.style(Role.SLIDER_THUMB).minWidth, share = (atX - thumb / 2) / Math.max(1, w - thumb);
        change(min + (max - min) * (ui().mirrored ? 1 - share : share), step > 0 || began);
    }

    @Override
    boolean nudge(int across, int down) {
        if (across == 0) return false;
        change(value() + (ui().mirrored ? -across : across) * (step > 0 ? step : (max - min) / PRESSES), true);
        return true;
    }

    private void change(float wanted, boolean audible) {
        float next = within(step == 0 || wanted >= max ? wanted : stepped(Math.round((wanted - min) / step)));
        if (next == value()) return;
        held = next;
        if (audible) ui().feedback(Feedback.CHANGE);
        listener.accept(next);
    }

    /** In decimal, so that nine steps of 0.1 are 0.9 in a label and in the settings file. */
    private float stepped(int steps) {
        BigDecimal size = new BigDecimal(Float.toString(step));
        return new BigDecimal(Float.toString(min))
                .add(size.multiply(BigDecimal.valueOf(steps)))
                .floatValue();
    }

    private float within(float value) {
        return value > min ? Math.min(value, max) : min;
    }

    @Override
    void paint(Painter painter, float left, float top, WidgetState state) {
        Ui ui = ui();
        Style track = theme.style(Role.SLIDER_TRACK), thumb = theme.style(Role.SLIDER_THUMB);
        float share = (value() - min) / (max - min);
        float at = ui.viewport.snap((w - thumb.minWidth) * (ui.mirrored ? 1 - share : share));
        float middle = at + ui.viewport.snap(thumb.minWidth / 2),
                trackTop = top + ui.viewport.snap((h - track.minHeight) / 2);
        painter.fill(track.paintIn(state), left, trackTop, w, track.minHeight);
        painter.fill(
                theme.style(Role.SLIDER_FILL).paintIn(state),
                ui.mirrored ? left + middle : left,
                trackTop,
                ui.mirrored ? w - middle : middle,
                track.minHeight);
        float thumbTop = top + ui.viewport.snap((h - thumb.minHeight) / 2);
        painter.fill(thumb.paintIn(state), left + at, thumbTop, thumb.minWidth, thumb.minHeight);
    }
}
