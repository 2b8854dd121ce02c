package dev.basalt.net.internal.replica;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.FrameTime;
import dev.basalt.app.Pace;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.input.InputFeed;
import dev.basalt.net.Departure;
import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.wire.MalformedMessage;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import dev.basalt.save.internal.shared.ValueBytes;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A game that has joined a server, for one era. {@link Server} and {@link Subscriber} describe the messages. */
final class Client {
    private static final Logger LOG = LoggerFactory.getLogger(Client.class);

    private static final int MAX_WAITING_EVENT_BYTES = Limits.BACKLOG_BYTES;
    /** A client with no new input still acknowledges, this many ticks apart. */
    private static final int IDLE_ACK_TICKS = 6;

    private static final int FIRST_MARGIN = 3;

    private record Letter(long tick, Class<?> type, byte[] bytes) {}

    private final App app;
    private final World world;
    private final Manifest manifest;
    private final Peer host;
    private final int seat;
    private final int era;
    private final RawAccess raw;
    private final InputFeed feed;
    private final FrameTime frames;
    private final Pace pace;
    private final Timelines timelines = new Timelines();
    private final InputHistory inputs = new InputHistory();
    private final UpdateReader reader;
    private final EntityMap entities;
    private final Replicas replicas;
    private final Prediction prediction;
    private final Clock clock;
    private final Queue<Letter> letters = new ArrayDeque<>();
    private final WireWriter out = new WireWriter();

    private long baselines;
    private long newestDatagram = -1;
    /** A bit for each of the datagrams before the newest, the latest lowest. */
    private long earlierDatagrams;

    private long newestSnapshot = -1;
    private long readyAt = Long.MAX_VALUE;
    private long ownCurrentAt = -1;
    private long reconciledAt = -1;
    private long waitingBytes;
    private double viewStep;
    private double viewInLastFrame;
    private double sentAt;
    private @Nullable RuntimeException failure;

    /** Takes the rest of the message that begins an era. */
    Client(App app, Manifest manifest, Peer host, int seat, LongSet fromSetup, WireReader begin) {
        this.app = app;
        this.manifest = manifest;
        this.host = host;
        this.seat = seat;
        era = begin.u8();
        long serverTick = Manifest.readTick(begin);
        world = app.world();
        raw = world.resource(RawAccess.class);
        feed = world.resource(InputFeed.class);
        frames = world.resource(FrameTime.class);
        pace = world.resource(Pace.class);
        reader = new UpdateReader(manifest);
        entities = new EntityMap(fromSetup);
        replicas = new Replicas(world, manifest, timelines, entities);
        prediction = new Prediction(app, timelines, entities, inputs);
        raw.renumber(serverTick + manifest.ticks(host.stats().roundTripMillis() / 1000) + FIRST_MARGIN);
        clock = new Clock(manifest, now(), serverTick, world.tick());
        viewInLastFrame = clock.view();
    }

    /** Returns whether the whole of the first baseline is on show. */
    boolean isPlaying() {
        return clock.view() >= readyAt;
    }

    void message(int kind, WireReader in) {
        long tick = Manifest.readTick(in);
        switch (kind) {
            case Server.BASELINE -> {
                WireReader.require(reader.read(in, tick, timelines), "a baseline leans on another");
                baselines++;
            }
            case Server.READY -> readyAt = tick;
            case Server.EVENTS -> readEvents(tick, in);
            default -> throw new MalformedMessage("it is of an unknown kind");
        }
        in.end();
    }

    void datagram(WireReader in) {
        if (in.u8() != era) return;
        long sequence = Manifest.readTick(in);
        long tick = Manifest.readTick(in);
        if (in.flag()) inputs.acknowledge(tick + in.signed());
        boolean sampled = in.flag();
        long sampledTick = sampled ? tick + in.signed() : -1;
        long earliness = sampled ? in.signed() : 0;
        WireReader.require(Math.abs((double) earliness) < Integer.MAX_VALUE, "an input's earliness is out of range");
        if (!reader.read(in, tick, timelines)) return;
        if (in.flag()) ownCurrentAt = Math.max(ownCurrentAt, tick);
        in.end();
        noteArrival(sequence);
        if (tick <= newestSnapshot) return;
        newestSnapshot = tick;
        clock.snapshotArrived(tick, now());
        clock.inputArrived(sampledTick, earliness);
    }

    /**
     * Runs a frame's ticks, and sends their inputs.
     *
     * @param rehearsed forgets what ticks that were run again have left outside the world
     */
    void runTicks(long count, Runnable rehearsed) {
        if (count > 0 && !clock.isStalled(now())) {
            long skip = clock.takeSkip();
            if (skip > 0) {
                prediction.skip(world.tick(), world.tick() + skip);
                raw.renumber(world.tick() + skip);
            }
            if (ownCurrentAt > reconciledAt) prediction.reconcile(ownCurrentAt);
            reconciledAt = ownCurrentAt;
            rehearsed.run();
            for (long i = 0; i < count && failure == null && !app.isQuitting(); i++) tick();
        }
        if (failure != null) {
            LOG.warn("The server's state cannot be shown", failure);
            host.drop(Departure.Reason.MALFORMED, "its state cannot be shown: " + failure.getMessage());
            return;
        }
        pace.timeScale(clock.speed());
        if (inputs.hasUnsent() || now() - sentAt >= IDLE_ACK_TICKS) send();
    }

    void frameEnded() {
        clock.frameEnded(world.tick() + (double) frames.alpha(), now());
        viewInLastFrame = clock.view() - (1 - frames.alpha()) * viewStep;
    }

    /** The first system of a tick. */
    void show() {
        if (prediction.isRehearsing()) return;
        try {
            prediction.beginTick();
            replicas.show(clock.view(), viewStep);
            prediction.follow(replicas.predicted);
            while (!letters.isEmpty() && letters.element().tick <= clock.view()) {
                Letter letter = letters.remove();
                waitingBytes -= letter.bytes.length;
                world.emit(ValueBytes.read(letter.bytes, letter.type, entities::local));
            }
            entities.sweep();
        } catch (RuntimeException e) {
            // The server's values pass through the game's own constructors and hooks, which may throw anything.
            failure = e;
        }
    }

    /** The last system before transforms are worked out. */
    void predicted() {
        prediction.endTick();
    }

    void sendCommand(int type, Object command) {
        byte[] bytes = ValueBytes.write(command, command.getClass(), entities::onServer);
        if (bytes.length > Server.MAX_COMMAND_BYTES) {
            throw new BasaltException("A " + command.getClass().getSimpleName() + " of " + bytes.length
                    + " bytes is too large to send; the limit is " + Server.MAX_COMMAND_BYTES + ".");
        }
        host.send(out.clear().varint(world.tick()).varint(type).bytes(bytes));
    }

    void report(Map<String, Object> facts) {
        facts.put("corrections", prediction.corrections());
        facts.put("viewTick", clock.view());
    }

    private void tick() {
        // A player aims at the last frame, and a script at the last tick.
        double seen = feed.source() == feed.devices() ? viewInLastFrame : clock.view();
        feed.give(inputs.add(world.tick(), feed.sample(world), seat, seen));
        viewStep = clock.beginTick(world.tick(), Math.max(pace.timeScale(), 0.1f));
        app.tick();
    }

    private void send() {
        sentAt = now();
        out.clear().u8(era).varint(baselines).flag(newestDatagram >= 0);
        if (newestDatagram >= 0) out.varint(newestDatagram).bits(earlierDatagrams, Subscriber.ACK_BITS);
        inputs.write(out);
        host.sendDatagram(out);
    }

    private void noteArrival(long sequence) {
        long ahead = sequence - newestDatagram;
        if (ahead > 0) {
            boolean fits = newestDatagram >= 0 && ahead <= Subscriber.ACK_BITS;
            earlierDatagrams = fits ? (earlierDatagrams << 1 | 1) << (ahead - 1) : 0;
            newestDatagram = sequence;
        } else if (ahead < 0 && ahead >= -Subscriber.ACK_BITS) {
            earlierDatagrams |= 1L << (-ahead - 1);
        }
    }

    private void readEvents(long tick, WireReader in) {
        while (in.flag()) {
            Class<?> type =
                    manifest.events.get(in.count(manifest.events.size() - 1)).type();
            byte[] bytes = in.bytes(Outbox.MAX_EVENT_BYTES);
            waitingBytes += bytes.length;
            WireReader.require(bytes.length > 0, "an event is empty");
            letters.add(new Letter(tick, type, bytes));
        }
        if (waitingBytes > MAX_WAITING_EVENT_BYTES) {
            host.drop(Departure.Reason.FLOODING, "its events come faster than this game's ticks take them");
        }
    }

    private double now() {
        return frames.seconds() * manifest.ticksPerSecond;
    }
}
