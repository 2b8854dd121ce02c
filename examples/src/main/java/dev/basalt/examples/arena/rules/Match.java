package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.net.Networked;

/**
 * How the game stands. One entity has it.
 *
 * @param wave the one being fought or last cleared, from 1; 0 before the first
 * @param summoned how many of that wave have appeared
 * @param left how many of it have yet to fall
 * @param seconds since the phase began
 */
@Component(value = "arena.match", requires = Networked.class)
public record Match(Phase phase, int wave, int summoned, int left, float seconds, int score) {
    /** The parts of a game. */
    public enum Phase {
        /** Until a hero sounds the gong. */
        RESTING,
        FIGHTING,
        WON,
        LOST;

        public boolean isOver() {
            return this == WON || this == LOST;
        }
    }

    /** Creates the state before the first wave. */
    public Match() {
        this(Phase.RESTING, 0, 0, 0, 0, 0);
    }

    /** Returns a world's match, which is a new one on a client that has yet to hear of it. */
    public static Match of(World world) {
        long entity = world.query(MatchView.class).first();
        return entity == Entities.NONE ? new Match() : world.get(entity, Match.class);
    }
}
