package dev.basalt.editor.internal.edit;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Pace;
import dev.basalt.ecs.World;
import dev.basalt.editor.Timeline;
import dev.basalt.input.InputFeed;
import dev.basalt.input.InputSource;
import dev.basalt.input.TickInput;
import dev.basalt.replay.Replays;
import dev.basalt.replay.internal.shared.TickWatcher;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the game from the edited scene, records it on a {@link Tape}, and plays that back after a rewind. */
final class Player implements Timeline, TickWatcher, InputSource {
    private static final Logger LOG = LoggerFactory.getLogger(Player.class);

    /** What the owner of the edited scene is told. */
    interface Owner {
        /** Any edit that is being shown must now be made, since the world is about to move on. */
        void settle();

        /** The world, which is still the edited scene, is about to run. */
        void leaving();

        /** The world is at another tick. */
        void moved();

        /** The world is to be the edited scene again. */
        void returning();
    }

    /** Sees each tick without the recording's own work. */
    @Nullable
    TickWatcher meter;

    /** Whether the latest tick that was tried has thrown. */
    boolean failed;

    private final App app;
    private final World world;
    private final Pace pace;
    private final InputFeed feed;
    private final TickWatcher.Host replays;
    private final Owner owner;
    private final TickInput latest = new TickInput();
    /** Null while editing. */
    private @Nullable Tape tape;

    private @Nullable InputSource displaced;
    private long maxBytes = Tape.DEFAULT_BYTES;
    private long tick;
    private long epoch;
    private boolean ticking;

    Player(App app, Owner owner) {
        this.app = app;
        this.owner = owner;
        world = app.world();
        pace = world.resource(Pace.class);
        feed = world.resource(InputFeed.class);
        replays = (TickWatcher.Host) world.resource(Replays.class);
        replays.watch(this);
        feed.onTick(latest::set);
        ownEpoch();
    }

    @Override
    public State state() {
        if (tape == null) return State.EDITING;
        return pace.paused() ? State.PAUSED : State.PLAYING;
    }

    @Override
    public void play() {
        prepare();
        begin();
        pace.paused(false);
    }

    @Override
    public void pause() {
        pace.paused(true);
    }

    @Override
    public void step() {
        prepare();
        pause();
        tryTick();
    }

    @Override
    public void stop() {
        prepare();
        pause();
        if (tape == null) return;
        tape = null;
        failed = false;
        owner.returning();
        tick = world.tick();
        ownEpoch();
    }

    @Override
    public void seek(long target) {
        prepare();
        if (target < firstTick() || target > lastTick()) {
            throw new BasaltException(
                    "The timeline has no tick " + target + "; it runs from " + firstTick() + " to " + lastTick() + ".");
        }
        pause();
        if (tape == null || target == tick) return;
        Tape.Stretch from = tape.holding(target);
        if (target < tick || from.start > tick) restore(from);
        runTo(target);
    }

    private void runTo(long target) {
        boolean going = true;
        while (going && tick < Math.min(target, lastTick())) going = tryTick();
        owner.moved();
    }

    private boolean tryTick() {
        try {
            app.tick();
            return true;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            if (!recover(e)) throw e;
            return false;
        }
    }

    /** Half a tick has changed the world, so the ticks since the last snapshot are run again. */
    boolean recover(Throwable failure) {
        if (!ticking || tape == null) return false;
        ticking = false;
        giveInputBack();
        pause();
        long target = tick;
        LOG.error("The game is paused before tick {}, which failed", target, failure);
        restore(tape.holding(target));
        // Should one of these fail too, it is an earlier one, so this ends.
        runTo(target);
        failed = true;
        return true;
    }

    @Override
    public void branch() {
        prepare();
        if (tape != null) tape.cut(tick);
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public long firstTick() {
        return tape == null ? tick : tape.first();
    }

    @Override
    public long lastTick() {
        return tape == null ? tick : tape.last();
    }

    @Override
    public long[] editedTicks() {
        return tape == null ? new long[0] : tape.jumps();
    }

    @Override
    public long bytes() {
        return tape == null ? 0 : tape.bytes();
    }

    @Override
    public void limitBytes(long bytes) {
        if (bytes < 0) throw new IllegalArgumentException("A budget cannot be negative: " + bytes);
        maxBytes = bytes;
        if (tape != null) tape.limit(bytes, tick);
    }

    private void prepare() {
        Workbench.requireIdle(app);
        owner.settle();
        noticeRestores();
    }

    private void begin() {
        if (tape != null) return;
        owner.leaving();
        restart();
    }

    /** Drops the recording, and takes the world as it is for where the game stands. */
    void startAnew() {
        giveInputBack();
        tick = world.tick();
        if (tape != null) restart();
        ownEpoch();
    }

    private void restart() {
        tick = world.tick();
        tape = new Tape(world, tick, maxBytes);
        ownEpoch();
    }

    /** The recording goes on from the world as an edit has left it. */
    void edited() {
        if (tape != null) tape.jump(tick);
        ownEpoch();
    }

    /** Takes the restores so far for the editor's own. */
    void ownEpoch() {
        epoch = world.epoch();
    }

    /** A save that was loaded is no edit, and no tick leads to it. While editing, it starts the game from there. */
    void noticeRestores() {
        if (epoch == world.epoch()) return;
        if (tape != null) {
            edited();
            owner.moved();
        } else if (world.tick() != tick) {
            restart();
        }
        ownEpoch();
    }

    private void restore(Tape.Stretch stretch) {
        world.restore(stretch.snapshot);
        tick = stretch.start;
        ownEpoch();
    }

    @Override
    public void beforeTick() {
        // A tick that failed has left this set.
        giveInputBack();
        owner.settle();
        noticeRestores();
        begin();
        ticking = true;
        failed = false;
        if (meter != null) meter.beforeTick();
        if (tick == lastTick()) return;
        displaced = feed.source();
        feed.source(this);
        replays.repeating(true);
    }

    @Override
    public void fill(World ignored, TickInput input) {
        Objects.requireNonNull(tape).input(tick, input);
    }

    @Override
    public boolean takesCommands() {
        return false;
    }

    @Override
    public void afterTick() {
        ticking = false;
        if (meter != null) meter.afterTick();
        Tape played = Objects.requireNonNull(tape);
        boolean repeated = giveInputBack();
        tick++;
        ownEpoch();
        owner.moved();
        if (!repeated) {
            played.append(latest);
            return;
        }
        Tape.Stretch reached = played.holding(tick);
        if (reached.start != tick) return;
        if (reached.jump) {
            restore(reached);
        } else if (reached.hash != world.hash()) {
            LOG.warn(
                    "By tick {} the game no longer does what it did with the same input, so the ticks after it are"
                            + " dropped. Some system keeps state outside components and resources.",
                    tick);
            played.jump(tick);
        }
    }

    private boolean giveInputBack() {
        if (displaced == null) return false;
        feed.source(displaced);
        displaced = null;
        replays.repeating(false);
        return true;
    }
}
