package dev.basalt.app.internal.shared;

import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Snapshot;
import dev.basalt.input.TickInput;

/** Lets a session that runs ticks on guessed input have only the final ones recorded: a local resource. */
@Resource(local = true)
public interface ConfirmedTicks {
    /** While this is on, replays ignore the ticks that run. Turn it off with the world at the last confirmed tick. */
    void provisional(boolean on);

    /** Records the next final tick: the state that it began with, its input and the hash after it. */
    void confirm(Snapshot before, TickInput input, long hash);
}
