package dev.basalt.app.internal.shared;

import dev.basalt.ecs.Service;
import dev.basalt.input.TickInput;

/**
 * Sets up the input of a tick that is run straight through the schedule and then thrown away, as a client's prediction
 * is. No device is sampled and no listener is told. Restore a snapshot afterwards.
 */
@Service
public interface InputRehearsal {
    /** Makes an input the previous tick's, so that presses and releases follow from it. Its commands are not sent. */
    void assume(TickInput previous);

    /** Makes an input the next tick's, and sends its commands. */
    void apply(TickInput next);
}
