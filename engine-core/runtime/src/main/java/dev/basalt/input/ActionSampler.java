package dev.basalt.input;

import dev.basalt.math.Ray;
import java.util.List;

/** Works out every seat's actions from the controls, once for each step of a reader. */
final class ActionSampler {
    // An analogue button lets go a little short of where it engages, so that a trembling finger is one press.
    private static final float ENGAGE = 0.5f;
    private static final float LET_GO = 0.4f;

    final TickInput result = new TickInput();

    private final ActionValues previous = new ActionValues();
    private final DeviceEvents events;
    private final ControlReader reader;
    private final Bindings bindings;
    private float seconds;

    ActionSampler(DeviceEvents events, ControlReader reader, Bindings bindings) {
        this.events = events;
        this.reader = reader;
        this.bindings = bindings;
    }

    /** Steps the reader by a span of time and fills {@link #result}, with no pointers. */
    void sample(float seconds) {
        this.seconds = seconds;
        events.step(reader);
        previous.set(result.values);
        result.clear();
        List<Action> actions = bindings.actions();
        for (long seats = events.keyboardSeats | events.gamepads.occupiedSeats(); seats != 0; seats &= seats - 1) {
            int seat = Long.numberOfTrailingZeros(seats);
            for (int i = 0; i < actions.size(); i++) {
                Action action = actions.get(i);
                if (action.isLocal() && reader == events.ticks) continue;
                long key = ActionValues.key(seat, action);
                List<Binding> bound = bindings.of(seat, action);
                float value = action instanceof Axis ? axis(bound, seat) : button(bound, seat, previous.get(key) != 0);
                result.values.put(key, TickInput.quantize(value));
            }
        }
    }

    /** Gives a pointer to the seats that have the mouse. */
    void point(Ray ray) {
        for (long seats = events.keyboardSeats; seats != 0; seats &= seats - 1) {
            result.of(Long.numberOfTrailingZeros(seats)).pointer(ray);
        }
    }

    private float button(List<Binding> bound, int seat, boolean wasHeld) {
        for (int i = 0; i < bound.size(); i++) {
            float value = value(bound.get(i), seat);
            if (Composite.isMotion(bound.get(i)) ? value > 0 : value >= (wasHeld ? LET_GO : ENGAGE)) return 1;
        }
        return 0;
    }

    private float axis(List<Binding> bound, int seat) {
        float lowest = 0;
        float highest = 0;
        float motion = 0;
        for (int i = 0; i < bound.size(); i++) {
            float value = value(bound.get(i), seat);
            if (Composite.isMotion(bound.get(i))) {
                motion += value;
            } else {
                lowest = Math.min(lowest, value);
                highest = Math.max(highest, value);
            }
        }
        return lowest + highest + motion;
    }

    private float value(Binding binding, int seat) {
        if (binding instanceof GamepadButton || binding instanceof GamepadAxis) return gamepad(binding, seat);
        if (binding instanceof Control control) return (events.keyboardSeats >>> seat & 1) == 0 ? 0 : desk(control);
        if (binding instanceof Composite.Pair pair) return value(pair.high(), seat) - value(pair.low(), seat);
        float inner = value(Composite.inner(binding), seat);
        if (binding instanceof Composite.Chord chord) return value(chord.modifier(), seat) >= ENGAGE ? inner : 0;
        if (binding instanceof Composite.Scaled scaled) return inner * scaled.factor();
        if (binding instanceof Composite.Rate rate) return inner * rate.rate() * seconds;
        return Math.max(0, ((Composite.Half) binding).upper() ? inner : -inner);
    }

    private float desk(Control control) {
        if (control instanceof MouseAxis axis) return reader.motion[axis.ordinal()];
        int index = control instanceof Key key ? key.ordinal() : ControlReader.index((MouseButton) control);
        return reader.down[index] ? 1 : 0;
    }

    private float gamepad(Binding control, int seat) {
        float strongest = 0;
        for (int gamepad = 0; gamepad < InputSink.MAX_GAMEPADS; gamepad++) {
            if (events.gamepads.seat(gamepad) != seat) continue;
            float value = control instanceof GamepadButton button
                    ? (reader.down[ControlReader.index(gamepad, button)] ? 1 : 0)
                    : events.gamepads.axis(gamepad, (GamepadAxis) control);
            if (Math.abs(value) > Math.abs(strongest)) strongest = value;
        }
        return strongest;
    }
}
