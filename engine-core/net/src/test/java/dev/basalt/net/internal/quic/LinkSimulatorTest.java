package dev.basalt.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.net.LinkConditions;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkSimulatorTest {
    private static final int PACKETS = 4000;
    private static final InetSocketAddress PEER = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);

    private record Arrival(int number, int millisOnTheWay) {}

    /** Passes a packet through in each millisecond, on a channel that has no socket. */
    private static List<Arrival> pass(String link, boolean outbound) {
        long[] now = {0};
        EmbeddedChannel channel = new EmbeddedChannel(
                new LinkSimulator(LinkConditions.parse(link), new SplittableRandom(3), () -> now[0]));
        channel.freezeTime();
        List<Arrival> arrivals = new ArrayList<>();
        for (int millis = 0; millis < PACKETS + 300; millis++) {
            if (millis < PACKETS) {
                DatagramPacket packet = new DatagramPacket(Unpooled.copyInt(millis), PEER, PEER);
                if (outbound) channel.writeOutbound(packet);
                else channel.writeInbound(packet);
            }
            channel.runPendingTasks();
            for (Queue<Object> out = outbound ? channel.outboundMessages() : channel.inboundMessages();
                    !out.isEmpty(); ) {
                DatagramPacket packet = (DatagramPacket) out.remove();
                int number = packet.content().readInt();
                arrivals.add(new Arrival(number, millis - number));
                packet.release();
            }
            now[0] += 1_000_000;
            channel.advanceTimeBy(1, TimeUnit.MILLISECONDS);
        }
        channel.finishAndReleaseAll();
        return arrivals;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachConditionDoesWhatItSaysInEachDirection(boolean outbound) {
        assertThat(pass("delay=75", outbound)).hasSize(PACKETS).allMatch(each -> each.millisOnTheWay == 75);
        List<Arrival> jittered = pass("delay=50,jitter=20", outbound);
        assertThat(jittered)
                .isSortedAccordingTo(Comparator.comparingInt(Arrival::number))
                .allMatch(each -> each.millisOnTheWay >= 30 && each.millisOnTheWay <= 70);
        assertThat(jittered.stream().map(Arrival::millisOnTheWay).distinct().count())
                .isGreaterThan(8);
        // Four standard deviations of each binomial count.
        assertThat(pass("loss=10%", outbound).size()).isCloseTo(3600, within(76));
        assertThat(pass("duplicate=10%", outbound).size()).isCloseTo(4400, within(76));
        List<Arrival> shuffled = pass("reorder=10%", outbound);
        assertThat(shuffled).hasSize(PACKETS);
        assertThat(shuffled.stream().filter(each -> each.millisOnTheWay >= 30).count())
                .isCloseTo(400, within(76L));
    }

    @Test
    void aTokenIsGoodOnlyFromTheAddressThatItWasSentTo() {
        RetryTokens tokens = new RetryTokens();
        ByteBuf token = Unpooled.buffer();
        tokens.writeToken(token, Unpooled.copyLong(42), PEER);
        assertThat(token.getLong(tokens.validateToken(token, PEER))).isEqualTo(42);
        assertThat(tokens.validateToken(token, new InetSocketAddress(PEER.getAddress(), 2)))
                .isNegative();
        assertThat(new RetryTokens().validateToken(token, PEER)).isNegative();
        assertThat(tokens.validateToken(token.slice(0, 5), PEER)).isNegative();
    }
}
