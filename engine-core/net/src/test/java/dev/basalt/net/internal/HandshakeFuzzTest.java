package dev.basalt.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.basalt.input.TickInput;
import dev.basalt.net.Departure;
import dev.basalt.net.internal.wire.MalformedMessage;
import dev.basalt.net.internal.wire.WireReader;
import java.net.InetAddress;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Any greeting must be refused, or give a seat that exists. A test run tries the seeds. */
class HandshakeFuzzTest {
    private static final Terms TERMS = new Terms(Map.of("game", "Chess"), Map.of("piece", "version 1"));

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void greeting(byte[] bytes) {
        if (bytes == null) return;
        WireReader in = new WireReader(bytes);
        try {
            Handshake.Welcome welcome = in.u8() == Handshake.HELLO
                    ? new Door(new TwoSeats(), TERMS, "pw").admit(in, InetAddress.getLoopbackAddress(), 0)
                    : Handshake.Welcome.read(in);
            assertThat(welcome.seat()).isBetween(welcome.hostPlays() ? 1 : 0, TickInput.MAX_SEATS - 1);
        } catch (MalformedMessage | Door.Refusal refused) {
            Departure told = Departures.of(1, "A client", true, Departure.Reason.INCOMPATIBLE, refused.getMessage());
            assertThat(told.message().chars().noneMatch(Character::isISOControl))
                    .isTrue();
        }
    }

    static Stream<byte[]> greeting() {
        return Stream.of(
                new Handshake.Hello("pw", new byte[16], TERMS).toBytes(),
                new Handshake.Welcome(1, true, false, new byte[16]).toBytes());
    }

    private static final class TwoSeats implements Protocol {
        @Override
        public int seats() {
            return 2;
        }

        @Override
        public boolean hostPlays() {
            return true;
        }

        @Override
        public void describe(Map<String, String> terms) {}

        @Override
        public void joined(Peer peer) {}

        @Override
        public void message(Peer peer, WireReader in) {}

        @Override
        public void datagram(Peer peer, WireReader in) {}

        @Override
        public void left(Peer peer, Departure departure) {}
    }
}
