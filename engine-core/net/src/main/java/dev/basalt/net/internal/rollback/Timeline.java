package dev.basalt.net.internal.rollback;

import dev.basalt.app.App;
import dev.basalt.app.internal.shared.ConfirmedTicks;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.net.Rollback;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This machine's simulation of a match: it runs ahead on guesses, goes back when one was wrong, and confirms ticks. */
final class Timeline {
    private static final Logger LOG = LoggerFactory.getLogger(Timeline.class);

    /** By seat, and null for a seat that nobody took. */
    final @Nullable SeatInputs[] seats;

    private final App app;
    private final World world;
    private final int maxPrediction;
    private final Rollback.ConfirmedListener listener;
    private final History history;
    /** The input with which each tick that is not yet confirmed last ran. */
    private final TickInput[] used;

    private final long[] confirmedHashes = new long[SeatInputs.RING];
    private final TickInput composed = new TickInput();
    private final TickInput part = new TickInput();
    private int tick;
    private int confirmed;
    private long epoch;
    private long resimulated;
    private long rollbacks;

    /** Starts from the world as it is. */
    Timeline(App app, int seatMask, int maxPrediction, Rollback.ConfirmedListener listener) {
        this.app = app;
        this.maxPrediction = maxPrediction;
        this.listener = listener;
        world = app.world();
        seats = new SeatInputs[Rollback.MAX_PLAYERS];
        for (int seat = 0; seat < seats.length; seat++) {
            if ((seatMask >>> seat & 1) != 0) seats[seat] = new SeatInputs();
        }
        history = new History(world, maxPrediction);
        used = new TickInput[maxPrediction + 1];
        Arrays.setAll(used, i -> new TickInput());
        history.keep(0);
        epoch = world.epoch();
        world.resource(ConfirmedTicks.class).provisional(true);
    }

    /** Returns how many ticks have run. */
    int tick() {
        return tick;
    }

    int confirmed() {
        return confirmed;
    }

    long resimulated() {
        return resimulated;
    }

    long rollbacks() {
        return rollbacks;
    }

    /** Returns the hash after a confirmed tick. */
    long hashAfter(int confirmedTick) {
        return confirmedHashes[confirmedTick % SeatInputs.RING];
    }

    SeatInputs seat(int seat) {
        return Objects.requireNonNull(seats[seat]);
    }

    /** Returns for how many ticks every input is here. */
    int known() {
        int least = Integer.MAX_VALUE;
        for (SeatInputs seat : seats) {
            if (seat != null) least = Math.min(least, seat.count());
        }
        return least;
    }

    boolean canAdvance() {
        return tick < known() + maxPrediction;
    }

    /** Runs one new tick. Call {@link #correct} first. */
    void advance() {
        run(tick++);
        confirm();
    }

    /** Runs again from the first tick whose input is now known to have been wrong. */
    void correct() {
        int wrong = confirmed;
        while (wrong < tick && compose(wrong).equals(used[wrong % used.length])) wrong++;
        boolean replaced = world.epoch() != epoch;
        if (replaced) LOG.warn("A save or a snapshot cannot be loaded during a match, so that is undone.");
        if (wrong < tick || replaced) {
            history.restore(wrong);
            epoch = world.epoch();
            rollbacks++;
            resimulated += tick - wrong;
            for (int again = wrong; again < tick; again++) run(again);
        }
        confirm();
    }

    /** Puts the world back to what all agree on. */
    void end() {
        if (tick > confirmed) history.restore(confirmed);
        tick = confirmed;
        world.resource(ConfirmedTicks.class).provisional(false);
    }

    private void run(int number) {
        world.resource(InputFeed.class).give(used[number % used.length].set(compose(number)));
        app.tick();
        epoch = world.epoch();
        history.keep(number + 1);
    }

    private void confirm() {
        for (int end = Math.min(tick, known()); confirmed < end; ) {
            int number = confirmed++;
            long hash = history.hash(confirmed);
            confirmedHashes[number % SeatInputs.RING] = hash;
            world.resource(ConfirmedTicks.class).confirm(history.snapshot(number), used[number % used.length], hash);
            listener.confirmed(history.snapshot(confirmed).tick(), hash);
        }
    }

    /** The guess is that a player goes on as before, but sends no command again. */
    private TickInput compose(int number) {
        composed.clear();
        for (int seat = 0; seat < seats.length; seat++) {
            SeatInputs inputs = seats[seat];
            if (inputs == null) continue;
            int last = inputs.count() - 1;
            byte[] bytes = last < 0 ? SeatInputs.IDLE : inputs.get(Math.min(number, last));
            if (bytes.length == 0) continue;
            part.read(ByteBuffer.wrap(bytes));
            if (number > last) part.clearCommands();
            Roster.seat(composed.of(seat).set(part.of(0)));
        }
        return composed;
    }
}
