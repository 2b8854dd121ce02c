package dev.basalt.console.internal;

import dev.basalt.ecs.Event;
import dev.basalt.input.TickCommand;
import java.util.List;

/** Carries a simulated variable's new value, as it was typed, into a tick. */
@TickCommand
@Event("basalt.console.set")
record SetVariable(int seat, String name, List<String> words) {}
