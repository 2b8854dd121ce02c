package dev.basalt.net.internal.replica;

import dev.basalt.ecs.Each;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Events;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickCommand;
import dev.basalt.net.PlayerJoined;
import dev.basalt.net.PlayerLeft;

/**
 * Which seats are taken, a bit for each. It is simulated state that only a command changes, so that joins and leaves are
 * in a server's replays and agree with its saves.
 */
@Resource("basalt.seats")
final class Seats {
    /** Says which seats should be taken. No client can send it. */
    @TickCommand
    @Event("basalt.seats-wanted")
    record Wanted(long seats) {}

    /** Tells the game of the difference. */
    static final class Announce {
        @Each
        void note(Wanted command, Seats seats) {
            seats.wanted = command.seats();
        }

        @Run
        void announce(Seats seats, Events<PlayerLeft> leaves, Events<PlayerJoined> joins) {
            for (long changed = seats.wanted ^ seats.announced; changed != 0; changed &= changed - 1) {
                int seat = Long.numberOfTrailingZeros(changed);
                if ((seats.wanted >>> seat & 1) != 0) joins.emit(new PlayerJoined(seat));
                else leaves.emit(new PlayerLeft(seat));
            }
            seats.announced = seats.wanted;
        }
    }

    /** The seats of a game that is played alone. */
    static final long ALONE = 1;

    long wanted = ALONE;
    long announced;

    /** Asks for these seats from the next tick on. Asking twice does no harm. */
    static void want(World world, long seats) {
        if (world.resource(Seats.class).wanted != seats) {
            world.resource(InputFeed.class).send(new Wanted(seats));
        }
    }
}
