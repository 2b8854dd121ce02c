package dev.basalt.net.internal.replica;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Pace;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Snapshot;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.Messages;
import dev.basalt.net.NetworkRole;
import dev.basalt.net.Networked;
import dev.basalt.net.PlayerJoined;
import dev.basalt.net.PlayerLeft;
import dev.basalt.net.Replication;
import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.Session;
import dev.basalt.net.internal.replica.Party.Machine;
import dev.basalt.net.internal.replica.Yard.Burning;
import dev.basalt.net.internal.replica.Yard.Cheat;
import dev.basalt.net.internal.replica.Yard.Notice;
import dev.basalt.net.internal.replica.Yard.Player;
import dev.basalt.net.internal.replica.Yard.Poke;
import dev.basalt.net.internal.replica.Yard.Stuff;
import dev.basalt.net.internal.wire.MalformedMessage;
import dev.basalt.net.internal.wire.WireWriter;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.Collider;
import dev.basalt.save.internal.shared.ValueBytes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Joining, leaving, messages, and what a client cannot do. */
class PlayersTest {
    private static final LinkConditions DOWN = new LinkConditions(0, 0, 1, 0, 0);

    @Test
    void aGameThatIsPlayedAloneSeatsItsPlayerAndGetsItsOwnMessages() {
        Yard yard = new Yard((app, replication) -> {});
        try (App app = App.start(yard, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            app.world().resource(Messages.class).send(0, new Notice("mine", 0));
            app.world().resource(Messages.class).send(1, new Notice("nobody's", 0));
            for (int i = 0; i < 3; i++) app.tick();
            assertThat(yard.listener.heard).containsExactly(new PlayerJoined(0), new Notice("mine", 0));
            assertThat(app.world().resource(NetworkRole.class)).isEqualTo(NetworkRole.SERVER);
        }
    }

    @Test
    void playersSeeEachOtherComeAndGo() {
        try (Party party = new Party()) {
            Machine first = party.join(Party.BAD);
            Machine second = party.join(Party.BAD);
            second.play((world, input) -> input.of(0).axis(Yard.MOVE_X, 1));
            party.run(1);
            assertThat(first.count(Player.class)).isEqualTo(3);
            assertThat(first.place(first.player(2)).x()).isGreaterThan(2);
            assertThat(first.world.has(first.player(2), CharacterController.class))
                    .isFalse();
            assertThat(first.world.has(first.me(), CharacterController.class)).isTrue();

            second.network.leave();
            party.run(1);
            assertThat(first.player(2)).isEqualTo(Entities.NONE);
            assertThat(party.server.game.listener.heard)
                    .containsExactly(new PlayerJoined(0), new PlayerJoined(1), new PlayerJoined(2), new PlayerLeft(2));
            assertThat(first.game.listener.heard).isEmpty();
        }
    }

    @Test
    void aPlayerWhoseLinkFailsComesBackToTheSameEntityAndTheWorldAsItNowIs() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.BAD);
            long hero = party.server.player(1);
            long doomed = party.server.world.spawn(new Networked(), new Burning());
            client.play((world, input) -> input.of(0).axis(Yard.MOVE_X, 1));
            party.run(1);
            client.network.simulate(DOWN);
            party.until(() -> !party.server.departures.isEmpty());
            float stoppedAt = party.server.place(hero).x();
            assertThat(stoppedAt).as("its last input was not held for ever").isLessThan(8);
            party.server.world.despawn(doomed);
            party.server.world.spawn(new Networked(), new Stuff());

            client.network.simulate(Party.BAD);
            party.until(() -> client.count(Stuff.class) == 1);
            party.run(1);
            assertThat(client.network.seat()).isOne();
            assertThat(client.count(Burning.class)).isZero();
            assertThat(client.count(Player.class)).isEqualTo(2);
            assertThat(party.server.place(hero).x()).isGreaterThan(stoppedAt + 3);
            assertThat(party.server.game.listener.heard).containsExactly(new PlayerJoined(0), new PlayerJoined(1));
        }
    }

    @Test
    void aKilledPlayerLeavesWhenTheSeatIsNoLongerKept() {
        try (Party party = new Party()) {
            party.join(LinkConditions.PERFECT).period = 0;
            party.run(60);
            assertThat(party.server.departures)
                    .extracting(Departure::reason)
                    .containsExactly(Departure.Reason.TIMED_OUT);
            assertThat(party.server.count(Player.class)).isEqualTo(2);
            party.run(6);
            assertThat(party.server.heard(PlayerLeft.class)).containsExactly(new PlayerLeft(1));
        }
    }

    @Test
    void aSeatThatChangesHandsWithinATickIsLeftBeforeItIsJoined() {
        try (Party party = new Party()) {
            Machine first = party.join(LinkConditions.PERFECT);
            party.server.world.resource(Pace.class).paused(true);
            first.network.leave();
            party.run(0.2);
            Machine second = party.connect(LinkConditions.PERFECT, (app, replication) -> {});
            party.run(0.2);
            party.server.world.resource(Pace.class).paused(false);
            party.run(1);
            assertThat(second.network.seat()).isOne();
            assertThat(party.server.game.listener.heard).endsWith(new PlayerLeft(1), new PlayerJoined(1));
            assertThat(second.count(Player.class)).isEqualTo(2);
        }
    }

    @Test
    void clientsFollowAServerThatGoesBackInTime() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.BAD);
            Snapshot earlier = party.server.world.snapshot();
            party.server.world.spawn(new Networked(), new Burning());
            party.run(5);
            assertThat(client.count(Burning.class)).isOne();
            party.server.world.restore(earlier);
            party.run(3);
            assertThat(client.count(Burning.class)).isZero();
            assertThat(client.count(Player.class)).isEqualTo(2);
            assertThat(client.world.tick() - party.server.world.tick()).isBetween(5L, 14L);
        }
    }

    @Test
    void eventsArriveOnceAndInOrderAndAPrivateOneOnlyAtItsSeat() {
        try (Party party = new Party()) {
            Machine first = party.join(Party.BAD);
            Machine second = party.join(Party.BAD);
            party.run(1);
            List<String> sent = new ArrayList<>();
            for (int i = 0; i < 50; i++) {
                sent.add("news " + i);
                party.server.world.emit(new Notice("news " + i, party.server.player(1)));
                party.frame();
            }
            party.server.world.resource(Messages.class).send(2, new Notice("yours", 0));
            party.server.world.resource(Messages.class).send(0, new Notice("the host's", 0));
            party.run(3);
            assertThat(first.heard(Notice.class)).extracting(Notice::text).isEqualTo(sent);
            assertThat(first.heard(Notice.class)).allMatch(notice -> notice.about() == first.me());
            assertThat(second.heard(Notice.class)).hasSize(51).endsWith(new Notice("yours", 0));
            assertThat(party.server.heard(Notice.class)).hasSize(51).endsWith(new Notice("the host's", 0));
        }
    }

    @Test
    void aClientSendsOnlyItsOwnInputAndAcceptedCommandsUnderItsOwnSeat() {
        try (Party party = new Party()) {
            party.server.world.spawnBatch(10, new Yard.Private(0));
            Machine other = party.join(LinkConditions.PERFECT);
            Machine client = party.join(Party.BAD);
            party.run(1);
            client.play((world, input) -> input.of(other.network.seat()).axis(Yard.MOVE_X, 1));
            client.world
                    .resource(InputFeed.class)
                    .send(new Poke(1, client.player(0), "hello"))
                    .send(new Cheat(0));
            party.run(2);
            assertThat(party.server.heard(Poke.class)).containsExactly(new Poke(2, party.server.player(0), "hello"));
            assertThat(party.server.heard(Cheat.class)).isEmpty();
            assertThat(party.server.place(party.server.player(1)).x()).isZero();
            assertThat(other.heard(Poke.class)).isEmpty();
        }
    }

    static Stream<Arguments> badMessages() {
        byte[] notAPoke = ValueBytes.write("text", String.class, LongUnaryOperator.identity());
        return Stream.of(
                Arguments.of(
                        "not a command that this game accepts",
                        true,
                        new WireWriter().varint(0).varint(1)),
                Arguments.of(
                        "a command is damaged",
                        true,
                        new WireWriter().varint(0).varint(0).bytes(notAPoke)),
                Arguments.of(
                        "baseline that was never sent",
                        false,
                        new WireWriter().u8(0).varint(99)),
                Arguments.of(
                        "datagram that was never sent",
                        false,
                        new WireWriter().u8(0).varint(0).flag(true).varint(1 << 20)));
    }

    @ParameterizedTest
    @MethodSource("badMessages")
    void aMalformedClientIsDroppedAndTheOthersPlayOn(String fault, boolean reliable, WireWriter message) {
        try (Party party = new Party()) {
            Machine good = party.join(LinkConditions.PERFECT);
            Peer host =
                    Session.of(party.join(LinkConditions.PERFECT).app).peers().get(0);
            if (reliable) host.send(message);
            else host.sendDatagram(message);
            party.run(1);
            assertThat(party.server.departures).singleElement().satisfies(departure -> {
                assertThat(departure.reason()).isEqualTo(Departure.Reason.MALFORMED);
                assertThat(departure.message()).contains("seat 2", fault);
            });
            assertThat(good.count(Player.class)).isEqualTo(2);
            assertThat(good.departures).isEmpty();
        }
    }

    @Test
    void aCommandCannotBeSmuggledInAnInput() {
        TickInput input = new TickInput();
        input.of(0).command(new Cheat(0));
        ByteBuffer bytes = ByteBuffer.allocate(input.byteSize());
        input.write(bytes);
        assertThatThrownBy(() -> InputBytes.parse(bytes.array(), new TickInput()))
                .isInstanceOf(MalformedMessage.class);
    }

    @Test
    void aFloodOfCommandsDropsItsSender() {
        try (Party party = new Party()) {
            Machine client = party.join(LinkConditions.PERFECT);
            for (int i = 0; i < 300; i++) client.world.resource(InputFeed.class).send(new Poke(0, 0, ""));
            party.run(1);
            assertThat(party.server.departures)
                    .extracting(Departure::reason)
                    .containsExactly(Departure.Reason.FLOODING);
        }
    }

    @Test
    void aClientThatReplicatesOtherwiseOrHasAnotherLevelIsRefusedWithTheCause() {
        Map<String, BiConsumer<App, Replication>> differences = Map.of(
                "replicated yard.private is missing on the host",
                (app, replication) -> replication.replicate(Yard.Private.class),
                "replicated yard.stuff",
                (app, replication) -> replication.quantize(Stuff.class, "fine", 0.1f),
                "level that set-up builds is 2 colliders",
                (app, replication) -> app.world().spawn(Collider.sphere(1)));
        try (Party party = new Party()) {
            differences.forEach((cause, difference) -> {
                Machine client = party.connect(LinkConditions.PERFECT, difference);
                party.until(() -> !client.departures.isEmpty());
                assertThat(client.departures.get(0).message()).contains(cause);
            });
        }
    }

    @Test
    void mistakesInSettingUpAreNamed() {
        Map<String, Consumer<Replication>> mistakes = Map.of(
                "java.lang.String is not a component, a resource or an event",
                replication -> replication.replicate(String.class),
                "Pace is local state",
                replication -> replication.replicate(Pace.class),
                "Collider cannot be predicted",
                replication -> replication.predict(Collider.class),
                "Notice is not a command",
                replication -> replication.accept(Notice.class),
                "Stuff has no field \"course\", only [coarse, fine",
                replication -> replication.quantize(Stuff.class, "course", 1),
                "Stuff.count has no float",
                replication -> replication.quantize(Stuff.class, "count", 1),
                "Replicate Private before",
                replication -> replication.omit(Yard.Private.class, "value"),
                "must be positive, not NaN",
                replication -> replication.interest(Float.NaN));
        mistakes.forEach((message, mistake) -> assertThatThrownBy(() -> App.start(
                        new Yard((app, replication) -> mistake.accept(replication)),
                        LaunchOptions.of(LaunchOptions.Mode.HEADLESS)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message));
    }
}
