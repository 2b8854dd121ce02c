package dev.basalt.net.internal.rollback;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Pace;
import dev.basalt.app.Time;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.net.Departure;
import dev.basalt.net.Rollback;
import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.Session;
import dev.basalt.net.internal.wire.WireReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A match in progress: it feeds the {@link Timeline} from the player and the links, and keeps it level with the host's. */
final class Match {
    private static final Logger LOG = LoggerFactory.getLogger(Match.class);

    /** The share by which a client's clock runs slower for each tick that it is ahead, and the most. */
    private static final float STEERING = 0.02f;

    private static final float MAX_STEERING = 0.1f;
    /** The timeouts for which a player may hold the match up. A client waits twice as long, so the host decides first. */
    private static final int PATIENCE = 3;

    final Timeline timeline;

    private final World world;
    private final Session session;
    private final Set<String> accepted;
    private final int seat;
    private final long firstWorldTick;
    private final List<MatchLink> links = new ArrayList<>();
    private final TickInput own = new TickInput();
    private int departed;
    private int counted;
    private int verified;
    private long ticksWaited;

    Match(
            App app,
            Session session,
            int seatMask,
            Set<String> accepted,
            int maxPrediction,
            Rollback.ConfirmedListener listener) {
        this.session = session;
        this.accepted = accepted;
        world = app.world();
        seat = session.seat();
        firstWorldTick = world.tick();
        timeline = new Timeline(app, seatMask, maxPrediction, listener);
        for (Peer peer : session.peers()) links.add(new MatchLink(peer, timeline, seat, accepted));
    }

    boolean isWaiting() {
        return ticksWaited > 0;
    }

    boolean hasPeers() {
        return !links.isEmpty();
    }

    /** Returns for how many ticks every peer's hash has been compared with this machine's. */
    int verified() {
        return verified;
    }

    void read(Peer peer, int first, WireReader in) {
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).peer == peer) links.get(i).read(first, in);
        }
    }

    /** From the first input that the host lacks, it speaks for the seat, so all agree on the tick of the departure. */
    void left(Peer peer) {
        if (links.size() == 1) verified = Math.max(verified, links.get(0).verified());
        links.removeIf(link -> link.peer == peer);
        if (seat == 0) departed |= 1 << peer.seat();
    }

    /** Takes in what the links have brought. */
    void settle() {
        timeline.correct();
        int least = timeline.confirmed();
        for (int i = 0; i < links.size(); i++) {
            MatchLink link = links.get(i);
            String difference = link.verify(firstWorldTick);
            if (!difference.isEmpty()) {
                // The peer gets this end's hashes too, so that it finds the same tick.
                link.send(true);
                link.peer.drop(Departure.Reason.DESYNC, difference);
            } else if (link.isFarBehind()) {
                link.peer.drop(Departure.Reason.TOO_SLOW, "it acknowledges nothing");
            }
            least = Math.min(least, link.verified());
        }
        if (hasPeers()) verified = least;
    }

    /** Runs a frame's ticks, and returns how many more are final and checked. */
    long play(int due, long remaining, int inputDelay) {
        long last = counted + Math.min(remaining, Integer.MAX_VALUE);
        vacateSeats();
        settle();
        for (int i = 0; i < due && timeline.tick() < last; i++) {
            takeOwnInput(inputDelay);
            vacateSeats();
            if (timeline.canAdvance()) {
                timeline.correct();
                timeline.advance();
                ticksWaited = 0;
            } else {
                ticksWaited++;
            }
        }
        if (timeline.tick() >= last) ticksWaited += due;
        if (isWaiting()) losePatience();
        int newlyCounted = takeCount(remaining);
        if (due > 0 || counted >= last) {
            for (int i = 0; i < links.size(); i++) links.get(i).send(counted >= last);
        }
        float skew = seat == 0 || links.isEmpty() ? 0 : links.get(0).skew();
        world.resource(Pace.class)
                .paused(false)
                .timeScale(1 - Math.max(-MAX_STEERING, Math.min(MAX_STEERING, skew * STEERING)));
        return newlyCounted;
    }

    /** Returns how many ticks have been verified since the last call. */
    int takeCount(long remaining) {
        int more = (int) Math.min(remaining, verified - counted);
        counted += more;
        return more;
    }

    void end() {
        timeline.end();
        world.resource(Pace.class).timeScale(1);
    }

    /** After the delay has been shortened no input is taken for a while, and the devices keep their taps till then. */
    private void takeOwnInput(int delay) {
        SeatInputs inputs = timeline.seat(seat);
        int tick = timeline.tick() + delay;
        if (inputs.count() > tick) return;
        own.of(0).set(world.resource(InputFeed.class).sample(world).of(0));
        if (seat != 0 && own.commandCount() > 0) own.removeCommands(this::isRefused);
        if (own.byteSize() > SeatInputs.MAX_BYTES || own.commandCount() > SeatInputs.MAX_COMMANDS) {
            throw new BasaltException("In a match, a player's input for one tick takes at most "
                    + SeatInputs.MAX_COMMANDS
                    + " commands and " + (SeatInputs.MAX_BYTES >> 10) + " KiB, and this one has " + own.commandCount()
                    + " commands in " + own.byteSize() + " bytes.");
        }
        inputs.put(inputs.count(), SeatInputs.encode(own));
        while (inputs.count() <= tick) inputs.put(inputs.count(), SeatInputs.encode(own.clearCommands()));
    }

    private boolean isRefused(String command) {
        if (accepted.contains(command)) return false;
        LOG.warn("The command {} is dropped: only the host can send one that Rollback.accept does not name.", command);
        return true;
    }

    private void vacateSeats() {
        for (int left = departed; left != 0; left &= left - 1) {
            timeline.seat(Integer.numberOfTrailingZeros(left))
                    .vacateUntil(timeline.seat(seat).count());
        }
    }

    /** A process whose game has hung still answers on the network, so no timeout would end the wait. */
    private void losePatience() {
        long millis = ticksWaited * 1000 / world.resource(Time.class).ticksPerSecond();
        if (millis < session.timeout().toMillis() * PATIENCE * (seat == 0 ? 1 : 2)) return;
        // With every input here, the wait is for the last hashes of a run.
        boolean finishing = timeline.known() >= timeline.tick() && timeline.canAdvance();
        for (MatchLink link : links) {
            boolean blocking = finishing
                    ? link.verified() < timeline.confirmed()
                    : timeline.seat(link.peer.seat()).count() == timeline.known();
            if (seat != 0 || blocking || links.size() == 1) {
                link.peer.drop(Departure.Reason.TOO_SLOW, "the match waited " + millis / 1000 + " seconds for it");
            }
        }
        ticksWaited = 1;
    }
}
