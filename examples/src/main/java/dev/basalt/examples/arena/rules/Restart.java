package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Event;
import dev.basalt.input.TickCommand;

/** Asks for a new match, with the same heroes in the same temple. */
@TickCommand
@Event("arena.restart")
public record Restart(int seat) {}
