package dev.basalt.examples.lantern;

import dev.basalt.ecs.Event;
import dev.basalt.input.TickCommand;

/** What a menu asks of the game. It arrives in a tick's input, so replays have it. */
@TickCommand
@Event("lantern.order")
public record Order(Kind kind, int choice) {
    public enum Kind {
        NEW_GAME,
        TO_TITLE,
        ANSWER
    }
}
