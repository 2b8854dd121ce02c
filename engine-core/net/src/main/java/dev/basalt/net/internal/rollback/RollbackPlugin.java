package dev.basalt.net.internal.rollback;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.net.Departure;
import dev.basalt.net.Network;
import dev.basalt.net.Rollback;
import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.Protocol;
import dev.basalt.net.internal.Session;
import dev.basalt.net.internal.Terms;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import dev.basalt.replay.Replays;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gathers the players, and begins and ends the {@link Match}. */
public final class RollbackPlugin implements Plugin, Rollback {
    private static final Logger LOG = LoggerFactory.getLogger(RollbackPlugin.class);
    private static final int MAX_INPUT_DELAY = 30;
    private static final int MAX_PREDICTION = 60;
    private static final int SYNC_TEST_TICKS = 8;

    private final App app;
    private final World world;
    private final Snapshot firstState = new Snapshot();
    private final List<ConfirmedListener> listeners = new ArrayList<>();
    private final Set<String> accepted = new TreeSet<>();
    private long firstHash;
    private long firstEpoch = -1;
    private boolean framed;
    private int players = 2;
    private int inputDelay = 2;
    private int maxPrediction = 12;
    private int offlinePlayers = 1;
    private int syncTestTicks;
    private boolean beginEarly;
    private @Nullable Match match;
    /** The match that ended last, for its figures. */
    private @Nullable Match ended;

    private @Nullable SyncTest syncTest;

    public RollbackPlugin(App app) {
        this.app = app;
        world = app.world();
    }

    @Override
    public void start(App started) {
        Session.start(app, new Rules());
        world.setResource(this);
        world.setResource(new Roster());
        world.resource(InputFeed.class).onTick(this::followSeats);
    }

    @Override
    public void afterSetup(App running) {
        keepFirstState();
    }

    @Override
    public void beforeFrame(App running) {
        settleFirstState();
    }

    @Override
    public Rollback players(int most) {
        requireOffline();
        players = within("number of players", most, 2, MAX_PLAYERS);
        return this;
    }

    @Override
    public Rollback accept(Class<?>... commands) {
        requireOffline();
        for (Class<?> command : commands) accepted.add(Terms.command(command).name());
        return this;
    }

    @Override
    public Rollback inputDelay(int ticks) {
        inputDelay = within("input delay", ticks, 0, MAX_INPUT_DELAY);
        return this;
    }

    @Override
    public Rollback maxPrediction(int ticks) {
        maxPrediction = within("most prediction", ticks, 0, MAX_PREDICTION);
        return this;
    }

    @Override
    public Rollback offlinePlayers(int count) {
        offlinePlayers = within("number of offline players", count, 0, MAX_PLAYERS);
        return this;
    }

    @Override
    public void begin() {
        if (!session().isHost() || session().peers().isEmpty()) {
            throw new IllegalStateException("Only a host whom somebody has joined can begin a match");
        }
        beginEarly = true;
    }

    @Override
    public Rollback syncTest(int ticks) {
        syncTestTicks = within("depth of a sync test", ticks, 0, MAX_PREDICTION);
        endSyncTest();
        return this;
    }

    @Override
    public Rollback onConfirmed(ConfirmedListener listener) {
        listeners.add(listener);
        return this;
    }

    @Override
    public long confirmedTick() {
        return world.tick() - predictedTicks();
    }

    @Override
    public int predictedTicks() {
        return match == null ? 0 : match.timeline.tick() - match.timeline.confirmed();
    }

    @Override
    public long resimulatedTicks() {
        if (syncTest != null) return syncTest.resimulated();
        Match last = match != null ? match : ended;
        return last == null ? 0 : last.timeline.resimulated();
    }

    private static int within(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    "The " + what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    private void requireOffline() {
        if (session().status() != Network.Status.OFFLINE) {
            throw new IllegalStateException("Peers must agree on this, so set it before hosting or joining");
        }
    }

    private Session session() {
        return Session.of(app);
    }

    private void keepFirstState() {
        world.snapshot(firstState);
        firstHash = world.hash();
        firstEpoch = world.epoch();
    }

    /** Later plugins and {@code --load} have their effect between set-up and the first frame. */
    private void settleFirstState() {
        if (!framed && (world.epoch() != firstEpoch || world.tick() == firstState.tick())) keepFirstState();
        framed = true;
    }

    private void followSeats(TickInput input) {
        if (match == null && world.resource(Replays.class).playback().isEmpty()) {
            for (int seat = 0; seat < offlinePlayers; seat++) Roster.seat(input.of(seat));
        }
        world.resource(Roster.class).follow(input, world);
    }

    private void endSyncTest() {
        if (syncTest != null) syncTest.end();
        syncTest = null;
    }

    private void beginMatch(int seatMask) {
        endSyncTest();
        world.restore(firstState);
        match = new Match(app, session(), seatMask, accepted, maxPrediction, (tick, hash) -> {
            for (int i = 0; i < listeners.size(); i++) listeners.get(i).confirmed(tick, hash);
        });
        LOG.info("The match begins, with {} players.", Integer.bitCount(seatMask));
    }

    private void beginIfReady() {
        List<Peer> peers = session().peers();
        if (!session().isHost() || peers.isEmpty() || (!beginEarly && peers.size() < players - 1)) return;
        int seatMask = 1;
        for (Peer peer : peers) seatMask |= 1 << peer.seat();
        for (Peer peer : peers) peer.send(new WireWriter().u8(MatchLink.BEGIN).u8(seatMask));
        beginMatch(seatMask);
    }

    private final class Rules implements Protocol {
        @Override
        public int seats() {
            return players;
        }

        @Override
        public boolean hostPlays() {
            return true;
        }

        @Override
        public boolean admits() {
            return match == null;
        }

        @Override
        public void describe(Map<String, String> terms) {
            terms.put("style of play", "rollback");
            terms.put("number of seats", String.valueOf(players));
            for (String name : accepted) terms.put("command " + name, "accepted");
            terms.put("hash of the starting state", String.format(Locale.ROOT, "%016x", firstHash));
        }

        @Override
        public void opened() {
            if (app.options().dedicated()) {
                throw new BasaltException("The host of a rollback match plays, so it cannot be --dedicated.");
            }
            settleFirstState();
            beginEarly = false;
        }

        @Override
        public void joined(Peer peer) {}

        @Override
        public void message(Peer peer, WireReader in) {
            int first = in.u8();
            if (match != null) {
                match.read(peer, first, in);
                return;
            }
            WireReader.require(first == MatchLink.BEGIN && !session().isHost(), "the match has not begun");
            int seatMask = in.u8();
            in.end();
            int needed = 1 | 1 << session().seat();
            WireReader.require(
                    peer.seat() == 0 && (seatMask & needed) == needed && seatMask >>> players == 0,
                    "its seats are not this match's");
            beginMatch(seatMask);
        }

        /** One may overtake the message that begins the match. */
        @Override
        public void datagram(Peer peer, WireReader in) {
            if (match != null) match.read(peer, in.u8(), in);
        }

        @Override
        public void left(Peer peer, Departure departure) {
            if (match == null) return;
            // A peer's last report comes with its goodbye.
            match.settle();
            match.left(peer);
            if (!match.hasPeers()) session().end(departure);
        }

        @Override
        public void closed() {
            if (match == null) return;
            match.end();
            ended = match;
            match = null;
        }

        @Override
        public boolean playing() {
            return match != null;
        }

        @Override
        public boolean waiting() {
            return match == null ? session().status() != Network.Status.OFFLINE : match.isWaiting();
        }

        @Override
        public long runTicks(App running, int due, long remaining) {
            if (match == null && session().status() != Network.Status.OFFLINE) {
                beginIfReady();
                return 0;
            }
            if (match != null) {
                long counted = match.play(due, remaining, inputDelay);
                if (counted == remaining) announce();
                return counted;
            }
            long owed = ended == null ? 0 : ended.takeCount(remaining);
            if (owed == remaining) announce();
            if (owed > 0) return owed;
            if (syncTestTicks == 0) return Protocol.super.runTicks(app, due, remaining);
            long run = 0;
            for (; run < Math.min(due, remaining) && !app.isQuitting(); run++) {
                if (syncTest == null) syncTest = new SyncTest(app, syncTestTicks);
                syncTest.tick();
            }
            return run;
        }

        @Override
        public void syncTest() {
            RollbackPlugin.this.syncTest(SYNC_TEST_TICKS);
        }

        @Override
        public void report(Map<String, Object> facts) {
            Match last = match != null ? match : ended;
            if (last != null) {
                facts.put("confirmedTicks", last.timeline.confirmed());
                facts.put("comparedTicks", last.verified());
                facts.put("rollbacks", last.timeline.rollbacks());
            }
            if (last != null || syncTest != null) facts.put("resimulatedTicks", resimulatedTicks());
        }

        /** This is the result of a run under {@code --ticks}, so it goes to standard output. */
        private void announce() {
            System.out.printf(Locale.ROOT, "Confirmed tick %d has the hash %016x%n", world.tick(), world.hash());
        }
    }
}
