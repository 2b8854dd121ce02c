package dev.basalt.net.internal.rollback;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.internal.shared.ConfirmedTicks;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.replay.Divergence;
import java.util.Arrays;

/** Follows each tick by running the last few again, and fails if they come out differently. */
final class SyncTest {
    private final App app;
    private final World world;
    private final int depth;
    private final History history;
    private final TickInput[] inputs;
    private int tick;
    private long epoch = -1;
    private long resimulated;

    SyncTest(App app, int depth) {
        this.app = app;
        this.depth = depth;
        world = app.world();
        history = new History(world, depth);
        inputs = new TickInput[depth];
        Arrays.setAll(inputs, i -> new TickInput());
    }

    long resimulated() {
        return resimulated;
    }

    void tick() {
        // After a load there is nothing to go back to.
        if (epoch != world.epoch()) {
            tick = 0;
            history.keep(0);
        }
        InputFeed feed = world.resource(InputFeed.class);
        ConfirmedTicks recorder = world.resource(ConfirmedTicks.class);
        feed.give(inputs[tick % depth].set(feed.sample(world)));
        recorder.provisional(true);
        app.tick();
        history.keep(++tick);
        recorder.confirm(history.snapshot(tick - 1), inputs[(tick - 1) % depth], history.hash(tick));
        int from = Math.max(0, tick - depth);
        history.restore(from);
        for (int again = from; again < tick; again++) {
            feed.give(inputs[again % depth]);
            app.tick();
            resimulated++;
            if (world.hash() != history.hash(again + 1)) throw failure(history.snapshot(again + 1), tick - from);
        }
        epoch = world.epoch();
    }

    void end() {
        world.resource(ConfirmedTicks.class).provisional(false);
    }

    private BasaltException failure(Snapshot first, int back) {
        StringBuilder message = new StringBuilder("The sync test failed: tick " + (first.tick() - 1)
                + " gave another result when it ran again, after going back " + back
                + (back == 1 ? " tick." : " ticks."));
        for (Divergence.Difference difference : Divergence.differences(first, world.snapshot())) {
            message.append("\n  ").append(difference);
        }
        return new BasaltException(message.append(
                        "\nLook for state in a system's fields, for a clock, and for random numbers that are not the Rng's.")
                .toString());
    }
}
