package dev.basalt.net.internal.rollback;

import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.input.Axis;
import dev.basalt.input.TickInput;
import dev.basalt.net.PlayerJoined;
import dev.basalt.net.PlayerLeft;
import dev.basalt.net.Rollback;

/**
 * Which seats are taken, as the simulation knows it. Each tick input says so by an axis, which no player can forge
 * since it is set after theirs is read. So joining and leaving are guessed, rolled back and replayed like any input.
 */
@Resource("basalt.match-roster")
final class Roster {
    private static final Axis SEATED = Axis.of("basalt.seated");

    int taken;

    static void seat(TickInput.Player player) {
        player.axis(SEATED, 1);
    }

    /** Sends the events for the seats that a tick input changes. */
    void follow(TickInput input, World world) {
        for (int seat = 0; seat < Rollback.MAX_PLAYERS; seat++) {
            boolean now = input.of(seat).axis(SEATED) != 0;
            if (now == ((taken >>> seat & 1) != 0)) continue;
            taken ^= 1 << seat;
            world.emit(now ? new PlayerJoined(seat) : new PlayerLeft(seat));
        }
    }
}
