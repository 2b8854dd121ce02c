package dev.basalt.ui;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A caption and a switch that is on or off. */
public final class Toggle extends Container<Toggle> {
    private boolean on;
    private @Nullable BooleanSupplier source;
    private Consumer<Boolean> listener = value -> {};

    Toggle(Label caption) {
        super(Role.TOGGLE);
        asRow();
        flex.justify = Justify.SPACE_BETWEEN;
        add(caption, new Switch(this));
    }

    /** Returns whether it is on. */
    public boolean value() {
        return source != null ? source.getAsBoolean() : on;
    }

    /** Turns it on or off, without telling the listener. */
    public Toggle value(boolean value) {
        on = value;
        source = null;
        return this;
    }

    /** Sets who hears of the player's changes. */
    public Toggle onChange(Consumer<Boolean> changed) {
        listener = changed;
        return this;
    }

    /** Has it show and change a value that lives elsewhere. */
    public Toggle bind(BooleanSupplier get, Consumer<Boolean> set) {
        source = get;
        return onChange(set);
    }

    @Override
    boolean interactive() {
        return true;
    }

    @Override
    void activate() {
        on = !value();
        ui().feedback(Feedback.CHANGE);
        listener.accept(on);
    }
}
