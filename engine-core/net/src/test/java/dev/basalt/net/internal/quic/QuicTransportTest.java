package dev.basalt.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.LinkStats;
import dev.basalt.net.internal.transport.Addresses;
import dev.basalt.net.internal.transport.Connection;
import dev.basalt.net.internal.transport.Endpoint;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.transport.Transport;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real sockets on loopback, at both ends of which are this test's own endpoints. */
class QuicTransportTest {
    private static final Duration PATIENT = Duration.ofSeconds(30);

    @TempDir
    static Path folder;

    private final List<Station> stations = new ArrayList<>();

    private static final class Station implements Endpoint.Listener {
        final Endpoint endpoint;
        final List<Connection> connections = new ArrayList<>();
        final List<byte[]> messages = new ArrayList<>();
        final List<byte[]> datagrams = new ArrayList<>();
        final List<String> endings = new ArrayList<>();

        Station(Endpoint endpoint) {
            this.endpoint = endpoint;
        }

        Connection first() {
            return connections.get(0);
        }

        @Override
        public void opened(Connection connection) {
            connections.add(connection);
        }

        @Override
        public void received(Connection connection, byte[] bytes, boolean reliable) {
            (reliable ? messages : datagrams).add(bytes);
        }

        @Override
        public void closed(Connection connection, boolean byUs, Departure.Reason reason, String detail) {
            endings.add((byUs ? "dropped " : "lost ") + reason + " " + detail);
        }
    }

    @AfterEach
    void closeAll() {
        stations.forEach(station -> station.endpoint.simulate(LinkConditions.PERFECT));
        stations.forEach(station -> station.endpoint.close());
    }

    @Test
    void reliableMessagesArriveWholeAndInOrderOverABadLink() {
        Station host = host(PATIENT);
        Station client = join(host, LinkConditions.parse("delay=5,jitter=2,loss=10%,duplicate=5%,reorder=5%"));
        Random random = new Random(1);
        List<byte[]> sent = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            byte[] message = new byte[i == 20 ? 100_000 : random.nextInt(2000)];
            random.nextBytes(message);
            sent.add(message);
            host.first().send(message.clone());
        }
        await(() -> client.messages.size() == sent.size());
        assertThat(client.messages).containsExactlyElementsOf(sent);
        assertThat(client.first().fingerprint())
                .isEqualTo(host.endpoint.fingerprint())
                .matches("[0-9a-f]{64}");
    }

    @Test
    void theLargestDatagramFitsAndStatisticsShowTheLink() {
        Station host = host(PATIENT);
        Station client = join(host, LinkConditions.parse("delay=20,loss=10%"));
        await(() -> {
            host.first().sendDatagram(new byte[Limits.DATAGRAM_BYTES]);
            return client.datagrams.size() > 300;
        });
        assertThat(client.datagrams).allMatch(datagram -> datagram.length == Limits.DATAGRAM_BYTES);
        await(() -> host.first().stats(1).sentBytes() > 300L * Limits.DATAGRAM_BYTES);
        LinkStats stats = host.first().stats(1);
        assertThat(stats.roundTripMillis()).isBetween(39f, 2000f);
        assertThat(stats.loss()).isBetween(0.03f, 0.4f);
        assertThat(stats.sentPerSecond()).isPositive();
    }

    @Test
    void aGoodbyeComesAfterWhatWasSentAndCarriesItsReason() {
        Station host = host(PATIENT);
        Station client = join(host, LinkConditions.parse("delay=5"));
        host.first().send(new byte[30_000]);
        host.first().close(Departure.Reason.KICKED, "rude");
        await(() -> !client.endings.isEmpty());
        assertThat(client.messages).hasSize(1);
        assertThat(client.endings).containsExactly("lost KICKED rude");
        assertThat(host.endings).isEmpty();
    }

    @Test
    void silenceIsNoticed() {
        Station host = host(Duration.ofSeconds(1));
        Station client = join(host, LinkConditions.PERFECT);
        client.endpoint.simulate(LinkConditions.parse("loss=1"));
        await(() -> !host.endings.isEmpty());
        assertThat(host.endings).containsExactly("lost TIMED_OUT ");
    }

    @Test
    void aHostThatDoesNotAnswerIsUnreachable() {
        Station host = host(PATIENT);
        host.endpoint.simulate(LinkConditions.parse("loss=1"));
        Station client =
                add(transport().connect(host.endpoint.address(), Duration.ofMillis(200), LinkConditions.PERFECT));
        await(() -> !client.endings.isEmpty());
        assertThat(client.endings).containsExactly("lost UNREACHABLE ");
    }

    @Test
    void aClientThatBreaksALimitIsDroppedAndAnotherGoesOn() {
        Station host = host(PATIENT);
        Station polite = join(host, LinkConditions.PERFECT);
        Station large = join(host, LinkConditions.PERFECT);
        large.first().send(new byte[Limits.CLIENT_MESSAGE_BYTES + 1]);
        await(() -> !large.endings.isEmpty());
        assertThat(large.endings).containsExactly("lost MALFORMED it has 131073 bytes, and the limit is 131072");

        Station chatty = join(host, LinkConditions.PERFECT);
        await(() -> {
            for (int i = 0; i < 500; i++) chatty.first().send(new byte[1]);
            return !chatty.endings.isEmpty();
        });
        Station bulky = join(host, LinkConditions.PERFECT);
        await(() -> {
            if (bulky.first().backlog() < 1 << 20) bulky.first().send(new byte[100_000]);
            return !bulky.endings.isEmpty() && host.endings.size() == 3;
        });
        assertThat(host.endings.subList(1, 3)).allMatch(ending -> ending.startsWith("dropped FLOODING"));

        host.first().send(new byte[] {7});
        await(() -> polite.messages.size() == 1);
        assertThat(polite.endings).isEmpty();
    }

    @Test
    void packetsThatAreNotQuicAreIgnored() throws IOException {
        Station host = host(PATIENT);
        Random random = new Random(2);
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            for (int i = 0; i < 200; i++) {
                byte[] noise = new byte[random.nextInt(1300)];
                random.nextBytes(noise);
                socket.send(new java.net.DatagramPacket(noise, noise.length, host.endpoint.address()));
            }
        }
        join(host, LinkConditions.PERFECT);
        assertThat(host.connections).hasSize(1);
    }

    @Test
    void aPortInUseIsNamed() {
        Station host = host(PATIENT);
        assertThatThrownBy(() -> transport().listen(host.endpoint.address(), PATIENT, LinkConditions.PERFECT))
                .isInstanceOf(BasaltException.class)
                .hasMessageStartingWith(
                        "Cannot host at 127.0.0.1:" + host.endpoint.address().getPort());
    }

    @Test
    void theKeyLastsAndADamagedOneIsNeverReplaced(@TempDir Path other) throws IOException {
        Path file = other.resolve("keys/host-key.pem");
        assertThat(HostKey.readOrCreate(file))
                .hasToString(HostKey.readOrCreate(file).toString());
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
        }
        Files.writeString(file, "mangled");
        assertThatThrownBy(() -> HostKey.readOrCreate(file)).hasMessageContaining(file + " does not hold a host's key");
        assertThat(file).hasContent("mangled");
    }

    private static Transport transport() {
        return new QuicTransport(folder.resolve("host-key.pem"));
    }

    private Station host(Duration timeout) {
        return add(transport().listen(Addresses.toHost("0"), timeout, LinkConditions.PERFECT));
    }

    private Station join(Station host, LinkConditions conditions) {
        Station client = add(transport().connect(host.endpoint.address(), PATIENT, conditions));
        await(() -> !client.connections.isEmpty());
        host.messages.clear();
        client.first().send(new byte[] {1, 2, 3});
        await(() -> host.messages.stream().anyMatch(message -> message.length == 3));
        return client;
    }

    private Station add(Endpoint endpoint) {
        stations.add(new Station(endpoint));
        return stations.get(stations.size() - 1);
    }

    private void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as(() -> "waiting, after "
                            + stations.stream().map(station -> station.endings).toList())
                    .isNegative();
            LockSupport.parkNanos(3_000_000);
            stations.forEach(station -> station.endpoint.poll(station));
        }
    }
}
