package dev.basalt.net.internal.replica;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.SystemException;
import dev.basalt.graphics.Mesh;
import dev.basalt.input.TickInput;
import dev.basalt.math.Ray;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.Network;
import dev.basalt.net.Networked;
import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.Session;
import dev.basalt.net.internal.replica.Party.Machine;
import dev.basalt.net.internal.wire.WireWriter;
import dev.basalt.physics.Collider;
import dev.basalt.save.internal.shared.ValueBytes;
import dev.basalt.transform.Parent;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Jazzer's targets for all that a seated peer can send. An input's first byte picks the stream or a datagram. The
 * ordinary tests run the seeds and some mutations of them; {@code JAZZER_FUZZ=1} searches for more.
 */
class ReplicationFuzzTest {
    private static final int STREAM = 1;
    private static final int DATAGRAM = 0;

    private static @Nullable Table table;

    /** A server with two clients. It lasts from one input to the next, since making one takes far longer. */
    private static final class Table {
        final Party party = new Party();
        final Machine bystander = party.join(LinkConditions.PERFECT);
        final Machine subject = party.join(LinkConditions.PERFECT);

        void send(Peer to, byte[] input) {
            WireWriter content = new WireWriter().raw(input, 1, input.length - 1);
            if ((input[0] & 1) == STREAM) to.send(content);
            else to.sendDatagram(content);
            party.run(0.15);
        }

        void reseat() {
            subject.network.leave();
            party.run(0.05);
            subject.network.join(Party.ADDRESS);
            party.until(() -> subject.network.status() == Network.Status.PLAYING);
        }
    }

    private static Table table() {
        if (table == null) table = new Table();
        if (table.subject.network.status() != Network.Status.PLAYING) table.reseat();
        return table;
    }

    @AfterAll
    static void clear() {
        if (table != null) table.party.close();
        table = null;
    }

    private static boolean fits(byte @Nullable [] input) {
        return input != null && input.length > 1 && input.length <= Peer.MAX_DATAGRAM;
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void fromClient(byte[] input) {
        if (!fits(input)) return;
        Table now = table();
        long tick = now.party.server.world.tick();
        now.send(Session.of(now.subject.app).peers().get(0), input);
        assertThat(now.party.server.world.tick()).isGreaterThan(tick);
        assertThat(now.bystander.network.status()).isEqualTo(Network.Status.PLAYING);
        assertThat(now.party.server.heard(Yard.Cheat.class)).isEmpty();
    }

    static Stream<byte[]> fromClient() {
        byte[] poke = ValueBytes.write(new Yard.Poke(0, 5, "word"), Yard.Poke.class, LongUnaryOperator.identity());
        InputHistory inputs = new InputHistory();
        for (int tick = 60; tick < 63; tick++) {
            TickInput input = new TickInput();
            input.of(0).axis(Yard.MOVE_X, tick / 100f).hold(Yard.FIRE).pointer(new Ray());
            inputs.add(tick, input, 0, tick - 10);
        }
        WireWriter datagram = new WireWriter()
                .u8(DATAGRAM)
                .u8(0)
                .varint(1)
                .flag(true)
                .varint(1)
                .bits(1, 32);
        inputs.write(datagram);
        return Stream.of(
                new WireWriter().u8(STREAM).varint(0).varint(0).bytes(poke).toArray(), datagram.toArray());
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void fromServer(byte[] input) {
        if (!fits(input)) return;
        Table now = table();
        Peer subject = Session.of(now.party.server.app).peers().get(1);
        try {
            now.send(subject, input);
            now.reseat();
        } catch (SystemException e) {
            // Well-formed values, such as a position at infinity, that a system refuses as it would the game's own.
            assertThat(e.system()).doesNotContain("server's state", "prediction");
            clear();
        }
    }

    static Stream<byte[]> fromServer() {
        Choices choices = new Choices();
        for (Class<?> type : Yard.REPLICATED) choices.replicate(type);
        for (Class<?> type : Yard.PREDICTED) choices.predict(type);
        choices.quantize(Yard.Stuff.class, "coarse", 0.25f);
        choices.omit(Yard.Stuff.class, "secret");
        Manifest manifest = new Manifest(choices, 60);
        try (App app = App.start(new Yard((game, replication) -> {}), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            long parent = app.world().spawn(new Networked(), Collider.sphere(1), Mesh.of(Meshes.CUBE), new Yard.Bag());
            app.world().spawn(new Networked(), new Parent(parent), Yard.Stuff.friendOf(parent));
            app.tick();
            Mirror mirror = new Mirror(app.world(), manifest);
            mirror.capture();
            UpdateWriter writer = new UpdateWriter(manifest);
            writer.out.u8(STREAM).u8(Server.BASELINE).varint(1);
            byte[] baseline = updates(writer, mirror, 1).toArray();
            writer.out
                    .clear()
                    .u8(DATAGRAM)
                    .u8(0)
                    .varint(0)
                    .varint(2)
                    .flag(false)
                    .flag(false);
            byte[] datagram = updates(writer, mirror, 2).flag(true).toArray();
            byte[] notice = ValueBytes.write(new Yard.Notice("n", parent), Yard.Notice.class, entity -> entity);
            WireWriter events = new WireWriter().u8(STREAM).u8(Server.EVENTS).varint(1);
            return Stream.of(
                    baseline,
                    datagram,
                    events.flag(true).varint(0).bytes(notice).flag(false).toArray(),
                    new WireWriter()
                            .u8(STREAM)
                            .u8(Server.BEGIN)
                            .u8(1)
                            .varint(500)
                            .toArray());
        }
    }

    /** Writes every state of a mirror, into slots that the real server does not use. */
    private static WireWriter updates(UpdateWriter writer, Mirror mirror, long tick) {
        writer.begin(tick, 100);
        for (int slot = 0; slot < mirror.size; slot++) writer.write(50 + slot, mirror.owned[slot], null, 0, false);
        return writer.end();
    }

    @Test
    void theSeedsAreValidAndSoReachTheWorld() {
        Table now = table();
        Peer subject = Session.of(now.party.server.app).peers().get(1);
        // The seeds' inputs are for ticks that the client must have reached.
        now.party.run(1.5);
        now.subject.departures.clear();
        fromServer().skip(1).limit(2).forEach(seed -> now.send(subject, seed));
        fromClient()
                .forEach(seed -> now.send(Session.of(now.subject.app).peers().get(0), seed));
        assertThat(now.subject.departures).isEmpty();
        assertThat(now.subject.count(Yard.Stuff.class)).isOne();
        assertThat(now.subject.heard(Yard.Notice.class)).isNotEmpty();
        assertThat(now.party.server.heard(Yard.Poke.class)).contains(new Yard.Poke(2, 5, "word"));
    }

    @Test
    void flippedBitsHarmNobodyElse() {
        var random = new SplittableRandom(3);
        fromClient().forEach(seed -> mutate(seed, random, this::fromClient));
        fromServer().forEach(seed -> mutate(seed, random, this::fromServer));
    }

    private static void mutate(byte[] seed, SplittableRandom random, Consumer<byte[]> target) {
        for (int i = 0; i < 15; i++) {
            byte[] input = seed.clone();
            input[random.nextInt(1, input.length)] ^= (byte) (1 << random.nextInt(8));
            target.accept(input);
        }
    }
}
