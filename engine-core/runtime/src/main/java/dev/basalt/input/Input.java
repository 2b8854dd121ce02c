package dev.basalt.input;

import dev.basalt.ecs.Read;
import dev.basalt.ecs.Resource;
import org.jspecify.annotations.Nullable;

/**
 * What the players are doing in this tick: {@code input.of(seat).pressed(JUMP)}. It is simulation state, made from the
 * {@link TickInput} before the first stage, and read-only, so systems that take it still run in parallel. Frames read
 * {@link Devices} instead.
 */
@Read
@Resource("basalt.input")
public final class Input {
    final ActionValues now = new ActionValues();
    final ActionValues before = new ActionValues();

    private final transient Actions[] seats = new Actions[TickInput.MAX_SEATS];
    // Learns of the actions that are read. That only decides what the local devices put into later tick inputs, so it
    // is no part of the simulation.
    private transient @Nullable Bindings bindings;
    private transient boolean forFrames;

    Input() {
        for (int seat = 0; seat < seats.length; seat++) seats[seat] = new Actions(this, seat);
    }

    Input(Bindings bindings, boolean forFrames) {
        this();
        this.bindings = bindings;
        this.forFrames = forFrames;
    }

    /** Returns the actions of the player in a seat, from 0. An empty seat does nothing. */
    public Actions of(int seat) {
        return seats[TickInput.checkSeat(seat)];
    }

    void advance(ActionValues next) {
        before.set(now);
        now.set(next);
    }

    void notice(Action action) {
        if (action.isLocal() && !forFrames) throw Actions.localInTick(action);
        if (bindings != null) bindings.notice(action);
    }
}
