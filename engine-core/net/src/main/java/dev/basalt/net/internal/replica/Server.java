package dev.basalt.net.internal.replica;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.World;
import dev.basalt.input.Axis;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.net.Departure;
import dev.basalt.net.Network;
import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.Session;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.wire.MalformedMessage;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import dev.basalt.save.internal.shared.ValueBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A hosting game: it puts its clients' inputs into each tick, and sends them what came of it.
 *
 * <pre>
 * to a client:   BEGIN:8 era:8 tick | BASELINE:8 ... | READY:8 tick | EVENTS:8 tick (1 type bytes)* 0
 * from a client: tick type bytes                                     a command, on the stream
 *                era:8 ack inputs                                    a datagram
 * </pre>
 *
 * An era is a stretch of unbroken ticks. After a load or a rewind, each client begins again in a new one.
 */
final class Server {
    static final int BEGIN = 0;
    static final int BASELINE = 1;
    static final int READY = 2;
    static final int EVENTS = 3;
    static final int MAX_COMMAND_BYTES = 60_000;

    private static final int EVENT_BATCH_BYTES = 64 << 10;

    private record Guest(Peer peer, InputQueue inputs, Subscriber subscriber) {}

    private final App app;
    private final World world;
    private final Manifest manifest;
    private final Session session;
    private final InputFeed feed;
    private final UpdateWriter writer;
    private final List<Guest> guests = new ArrayList<>();
    private final List<Outbox.Letter> letters = new ArrayList<>();
    private final TickInput merged = new TickInput();
    private final TickInput trial = new TickInput();
    private final long[] keptUntil = new long[TickInput.MAX_SEATS];
    private final int hostSeat;
    private Mirror mirror;
    private int era;
    private long expectedTick;

    /** The seats with a player, those kept for one, and those that the game has yet to hear were given up. */
    private long occupied;

    private long kept;
    private long vacated;

    Server(App app, Manifest manifest, Session session, int hostSeat) {
        this.app = app;
        this.manifest = manifest;
        this.session = session;
        this.hostSeat = hostSeat;
        world = app.world();
        feed = world.resource(InputFeed.class);
        writer = new UpdateWriter(manifest);
        mirror = new Mirror(world, manifest);
        occupied = hostSeat == Network.NO_SEAT ? 0 : 1L << hostSeat;
        expectedTick = world.tick();
    }

    void joined(Peer peer) {
        long seat = 1L << peer.seat();
        if (!peer.rejoined()) vacated |= seat;
        kept &= ~seat;
        occupied |= seat;
        guests.add(begin(peer));
    }

    void left(Peer peer, Departure departure) {
        guests.removeIf(guest -> guest.peer == peer);
        long seat = 1L << peer.seat();
        occupied &= ~seat;
        if (departure.reason() != Departure.Reason.TIMED_OUT) return;
        kept |= seat;
        keptUntil[peer.seat()] = session.now() + TimeUnit.SECONDS.toNanos(Limits.SEAT_KEPT_SECONDS);
    }

    void datagram(Peer peer, WireReader in) {
        Guest guest = guestOf(peer);
        if (guest == null || in.u8() != era) return;
        guest.subscriber.readAcknowledgement(in);
        guest.inputs.read(in, world.tick());
    }

    void message(Peer peer, WireReader in) {
        long tick = Manifest.readTick(in);
        long type = in.varint();
        WireReader.require(type >= 0 && type < manifest.commands.size(), "it is not a command that this game accepts");
        byte[] bytes = in.bytes(MAX_COMMAND_BYTES);
        in.end();
        Record command;
        try {
            command = (Record)
                    ValueBytes.read(bytes, manifest.commands.get((int) type).type(), LongUnaryOperator.identity());
            // A few bytes can stand for a command that is too large for a tick, and that must not fail in one.
            trial.clear().of(0).command(command);
        } catch (IllegalArgumentException e) {
            throw new MalformedMessage("a command is damaged: " + e.getMessage());
        }
        Guest guest = guestOf(peer);
        if (guest != null && !guest.inputs.addCommand(tick, command, world.tick())) {
            peer.drop(Departure.Reason.FLOODING, "more than " + InputQueue.MAX_WAITING_COMMANDS + " commands wait");
        }
    }

    void tick() {
        followTime();
        long now = world.tick();
        updateSeats();
        merged.set(feed.sample(world));
        for (int i = 0; i < guests.size(); i++) addInput(guests.get(i), now);
        feed.give(merged);
        app.tick();
        expectedTick = now + 1;
        followTime();
        sendEvents();
        if (guests.isEmpty() || world.tick() % manifest.interval != 0) return;
        requireFixedOrigin();
        mirror.capture();
        for (int i = 0; i < guests.size(); i++) guests.get(i).subscriber.sendSnapshot(world.tick());
    }

    void collect(Outbox outbox) {
        letters.clear();
        outbox.drain(hostSeat, guests.isEmpty() ? null : letters);
    }

    private void addInput(Guest guest, long now) {
        int seat = guest.peer.seat();
        TickInput.Player player = merged.of(seat);
        // On a dedicated server a client has seat 0, under which the server's own console sends its commands too.
        if (seat == 0) player.merge(guest.inputs.actionsAt(now));
        else player.set(guest.inputs.actionsAt(now));
        double lag = Math.min(guest.inputs.lagAt(now), manifest.ticks(manifest.choices.maxRewind));
        player.axis(Rewinder.LAG, Math.max((float) lag, Axis.STEP));
        guest.inputs.giveCommands(now, player);
    }

    private void updateSeats() {
        for (long left = kept; left != 0; left &= left - 1) {
            int seat = Long.numberOfTrailingZeros(left);
            if (session.now() - keptUntil[seat] > 0) kept &= ~(1L << seat);
        }
        Seats seats = world.resource(Seats.class);
        vacated &= seats.announced;
        Seats.want(world, (occupied | kept) & ~vacated);
    }

    private void followTime() {
        if (world.tick() == expectedTick) return;
        expectedTick = world.tick();
        era = (era + 1) & 0xFF;
        mirror = new Mirror(world, manifest);
        guests.replaceAll(guest -> begin(guest.peer));
    }

    private Guest begin(Peer peer) {
        InputQueue inputs = new InputQueue();
        peer.send(writer.out.clear().u8(BEGIN).u8(era).varint(world.tick()));
        return new Guest(peer, inputs, new Subscriber(peer, manifest, mirror, writer, inputs, era));
    }

    private void sendEvents() {
        for (int i = 0; i < guests.size() && !letters.isEmpty(); i++) {
            Guest guest = guests.get(i);
            WireWriter out = writer.out.clear();
            for (Outbox.Letter letter : letters) {
                if (letter.seat() != Outbox.EVERYBODY && letter.seat() != guest.peer.seat()) continue;
                if (out.size() == 0) out.u8(EVENTS).varint(world.tick());
                out.flag(true).varint(letter.type()).bytes(letter.bytes());
                if (out.size() > EVENT_BATCH_BYTES) flush(guest, out);
            }
            if (out.size() > 0) flush(guest, out);
        }
    }

    private static void flush(Guest guest, WireWriter events) {
        guest.peer.send(events.flag(false));
        guest.subscriber.charge(events.size());
        events.clear();
    }

    private void requireFixedOrigin() {
        Origin origin = world.resource(Origin.class);
        if (origin.x() != 0 || origin.y() != 0 || origin.z() != 0) {
            throw new BasaltException("The world's origin has moved, which a server cannot tell its clients."
                    + " Give no entity an OriginAnchor in a networked game.");
        }
    }

    private @Nullable Guest guestOf(Peer peer) {
        for (int i = 0; i < guests.size(); i++) {
            if (guests.get(i).peer == peer) return guests.get(i);
        }
        return null;
    }
}
