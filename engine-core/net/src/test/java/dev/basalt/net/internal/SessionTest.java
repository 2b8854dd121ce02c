package dev.basalt.net.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.LaunchOptions;
import dev.basalt.console.Console;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.Network;
import dev.basalt.net.internal.transport.Addresses;
import dev.basalt.net.internal.transport.Connection;
import dev.basalt.net.internal.transport.Endpoint;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.transport.MemoryTransport;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import dev.basalt.spi.NetworkFlags;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The handshake and the seats, with a protocol that only notes what it is told. */
class SessionTest {
    private static final String ADDRESS = "127.0.0.1:7777";
    private static final GameInfo CHESS = new GameInfo("Tests", "Chess", "1");
    private static final LaunchOptions OPTIONS =
            LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1);

    private final MemoryTransport transport = new MemoryTransport(1);
    private final List<Machine> running = new ArrayList<>();
    private final List<App> apps = new ArrayList<>();

    private final class Machine implements Protocol {
        final List<String> heard = new ArrayList<>();
        final List<Departure> departures = new ArrayList<>();
        final App app;
        final Session network;

        Machine(GameInfo info, long seed) {
            this(info, OPTIONS.seed(seed));
        }

        Machine(GameInfo info, LaunchOptions options) {
            Game game = new Game() {
                @Override
                public GameInfo info() {
                    return info;
                }

                @Override
                public void setup(App app) {
                    Session.start(app, Machine.this).transport(transport);
                }
            };
            app = App.start(game, options);
            network = Session.of(app);
            network.onLeave(departures::add).onEnd(departures::add);
            apps.add(app);
            running.add(this);
        }

        Machine() {
            this(CHESS, OPTIONS);
        }

        Machine join() {
            network.join(ADDRESS);
            run(0.1);
            return this;
        }

        String lastWords() {
            return departures.get(departures.size() - 1).message();
        }

        @Override
        public int seats() {
            return 3;
        }

        @Override
        public boolean hostPlays() {
            return true;
        }

        @Override
        public boolean reconnects() {
            return true;
        }

        @Override
        public void describe(Map<String, String> terms) {}

        @Override
        public void joined(Peer peer) {
            heard.add((peer.rejoined() ? "rejoined " : "joined ") + peer.seat());
        }

        @Override
        public void message(Peer peer, WireReader in) {
            heard.add(in.text(10));
        }

        @Override
        public void datagram(Peer peer, WireReader in) {}

        @Override
        public void left(Peer peer, Departure departure) {
            heard.add("left " + peer.seat());
        }
    }

    @AfterEach
    void close() {
        apps.forEach(App::close);
    }

    private void run(double seconds) {
        for (int i = 0; i < seconds * 50; i++) {
            transport.advance(20_000_000);
            running.forEach(machine -> machine.network.poll());
        }
    }

    private Machine host(String password) {
        Machine host = new Machine();
        host.network.password(password).host("7777");
        return host;
    }

    @Test
    void seatsAreGivenInOrderUntilNoneIsLeft() {
        Machine host = host("");
        Machine first = new Machine().join(), second = new Machine().join(), third = new Machine().join();
        assertThat(List.of(host.network.seat(), first.network.seat(), second.network.seat()))
                .containsExactly(0, 1, 2);
        assertThat(third.lastWords())
                .isEqualTo("The host (127.0.0.1:7777) refused to let this player in: all 3 seats are taken.");
        first.network.leave();
        run(0.1);
        assertThat(third.join().network.seat()).isEqualTo(1);
        assertThat(host.heard).containsExactly("joined 1", "joined 2", "left 1", "joined 1");
    }

    @Test
    void anotherGameVersionOrSeedIsRefusedByName() {
        Machine host = host("");
        assertThat(new Machine(new GameInfo("Tests", "Go", "2"), 0).join().lastWords())
                .endsWith(": the game is Chess on the host and Go on the client.");
        assertThat(new Machine(new GameInfo("Tests", "Chess", "2"), 0).join().lastWords())
                .endsWith(": the game's version is 1 on the host and 2 on the client.");
        assertThat(new Machine(new GameInfo("Tests", "Chess", "1"), 5).join().lastWords())
                .endsWith(": the --seed is 0 on the host and 5 on the client.");
        assertThat(host.heard).isEmpty();
    }

    @Test
    void aChangedSchemaIsNamedEvenIfItsVersionIsNot() {
        Terms host = new Terms(Map.of(), Map.of("health", Shapes.of(Schema.of(Health.class)), "only here", "x"));
        assertThat(host.differences(new Terms(Map.of(), Map.of("health", Shapes.of(Schema.of(Renamed.class))))))
                .isEmpty();
        assertThat(host.differences(new Terms(Map.of(), Map.of("health", Shapes.of(Schema.of(Retyped.class))))))
                .matches(
                        "the schema health is version 1 \\(fields \\w{8}\\) on the host and version 1 .* on the client");
    }

    @Component("session-test.health")
    record Health(int points) {}

    @Component("session-test.renamed")
    record Renamed(int points) {}

    @Component("session-test.retyped")
    record Retyped(float points) {}

    @Test
    void aPasswordIsCheckedAndCannotBeGuessedQuickly() {
        host("caf\u00e9");
        Machine guest = new Machine();
        assertThat(guest.join().lastWords()).endsWith("the host asks for a password.");
        guest.network.password("tea");
        for (int i = 0; i < Limits.PASSWORD_TRIES_PER_MINUTE; i++) {
            assertThat(guest.join().lastWords()).endsWith("the password is wrong.");
        }
        guest.network.password("cafe\u0301");
        assertThat(guest.join().lastWords()).endsWith("so wait a minute.");
        run(60);
        assertThat(guest.join().network.status()).isEqualTo(Network.Status.PLAYING);
    }

    @Test
    void thePasswordFlagGuardsASessionThatTheGameOpensBeforeItsFirstFrame() {
        new Machine(CHESS, OPTIONS.network(new NetworkFlags(null, null, "sesame", null, null, false)))
                .network.host("7777");
        assertThat(new Machine().join().lastWords()).endsWith("the host asks for a password.");
    }

    @Test
    void aHostWithAnotherKeyIsToldNothing() {
        Machine host = host("secret");
        Machine guest = new Machine();
        guest.network.password("secret").expect("AB:".repeat(31) + "AB");
        assertThat(guest.join().departures).extracting(Departure::reason).containsExactly(Departure.Reason.WRONG_KEY);
        assertThat(guest.lastWords()).contains("0".repeat(64), "ab".repeat(32));
        assertThat(host.heard).isEmpty();
        assertThatThrownBy(() -> guest.network.expect("abc")).hasMessageContaining("is not a fingerprint");
    }

    @Test
    void aKeyIsPinnedOnlyOnceItsHostHasGivenASeat(@TempDir Path folder) {
        Path file = folder.resolve("known-hosts.txt");
        Machine host = host("");
        Machine stranger = new Machine(new GameInfo("Tests", "Draughts", "1"), 0);
        stranger.network.knownHosts(file);
        assertThat(stranger.join().lastWords()).contains("the game is Chess on the host");
        assertThat(file).doesNotExist();

        Machine guest = new Machine();
        guest.network.knownHosts(file);
        guest.join();
        assertThat(file).content().contains(ADDRESS + " " + host.network.fingerprint());
    }

    @Test
    void theReportHasALinkThatHasJustEnded() {
        Machine host = host("");
        Machine guest = new Machine().join();
        host.network.leave();
        run(0.1);
        assertThat(guest.network.status()).isEqualTo(Network.Status.OFFLINE);
        assertThat(guest.network.report()).containsEntry("seat", 1);
        assertThat((List<?>) guest.network.report().get("links")).hasSize(1);
    }

    @Test
    void theConsoleWorsensAndShowsALinkAndRemovesAPlayer() {
        Machine host = host("");
        Machine guest = new Machine().join();
        Console console = host.app.world().resource(Console.class);
        console.run("net.link delay=40ms jitter=1ms; net.status; net.kick 2");
        console.run("net.kick 1 too rude");
        host.app.frame();
        run(0.2);
        assertThat(console.lines())
                .extracting(Console.Line::text)
                .contains("playing at " + ADDRESS)
                .anyMatch(line -> line.matches("seat 1 \\S+: 80 ms, 0% lost.*"))
                .anyMatch(line -> line.contains("No client has seat 2"));
        assertThat(guest.lastWords()).endsWith("removed this player: too rude.");
    }

    @Test
    void aKnownHostMustKeepItsKey(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("new/known-hosts.txt");
        assertThat(new KnownHosts(file).check("a:1", "11")).isEmpty();
        new KnownHosts(file).pin("a:1", "11");
        new KnownHosts(file).pin("b:1", "22");
        assertThat(new KnownHosts(file).check("b:1", "22")).isEmpty();
        assertThat(new KnownHosts(file).check("A:1", "22")).contains("it was 11 and is now 22", file.toString());
        new KnownHosts(file).pin("a:1", "33");
        assertThat(Files.readAllLines(file)).endsWith("b:1 22", "a:1 33").hasSize(3);
        Files.writeString(file, "\uFEFFa:1\t33  \r\n\r\n# mine\r\n");
        assertThat(new KnownHosts(file).check("a:1", "44")).contains("it was 33");
    }

    @Test
    void aLostClientComesBackToItsOwnSeat() {
        Machine host = host("");
        Machine lost = new Machine().join();
        running.remove(lost);
        run(6);
        assertThat(host.lastWords()).endsWith("stopped answering.");
        assertThat(new Machine().join().network.seat())
                .as("the kept seat is passed over")
                .isEqualTo(2);
        running.add(lost);
        run(6);
        assertThat(lost.network.seat()).isEqualTo(1);
        assertThat(lost.departures).isEmpty();
        assertThat(host.heard).containsExactly("joined 1", "left 1", "joined 2", "rejoined 1");
    }

    @Test
    void aMalformedMessageDropsItsSenderAlone() {
        Machine host = host("");
        Machine bad = new Machine().join(), good = new Machine().join();
        bad.network.peers().get(0).send(new WireWriter().text("far more than ten bytes"));
        bad.network.peers().get(0).send(new WireWriter().text("ignored"));
        good.network.peers().get(0).send(new WireWriter().text("fine"));
        run(0.1);
        assertThat(host.heard).containsExactly("joined 1", "joined 2", "left 1", "fine");
        assertThat(bad.departures).extracting(Departure::reason).containsExactly(Departure.Reason.MALFORMED);
    }

    @Test
    void aPeersWordsCannotForgeALineOfTheLog() {
        Machine host = host("");
        Machine guest = new Machine().join();
        host.network.kick(1, "rude\nerror: \u001b[2J");
        run(0.1);
        assertThat(guest.lastWords()).isEqualTo("The host (127.0.0.1:7777) removed this player: rude error:  [2J.");
    }

    @Test
    void aConnectionThatAsksForNoSeatIsClosed() {
        host("");
        List<Departure.Reason> reasons = new ArrayList<>();
        Endpoint silent = transport.connect(Addresses.toJoin(ADDRESS), Duration.ofHours(1), LinkConditions.PERFECT);
        Endpoint.Listener listener = new Endpoint.Listener() {
            @Override
            public void opened(Connection connection) {}

            @Override
            public void received(Connection connection, byte[] bytes, boolean reliable) {}

            @Override
            public void closed(Connection connection, boolean byUs, Departure.Reason reason, String detail) {
                reasons.add(reason);
            }
        };
        for (int second = 0; second <= Limits.SEATING_SECONDS; second++) {
            assertThat(reasons).isEmpty();
            run(second == 0 ? 0.5 : 1);
            silent.poll(listener);
        }
        assertThat(reasons).containsExactly(Departure.Reason.TIMED_OUT);
    }
}
