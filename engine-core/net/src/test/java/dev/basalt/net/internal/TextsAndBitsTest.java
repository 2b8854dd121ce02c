package dev.basalt.net.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.internal.transport.Addresses;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.wire.MalformedMessage;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What people type, and the bits that machines exchange. No socket is opened and no name is looked up. */
class TextsAndBitsTest {
    @Test
    void aLinkIsReadInAnyUsualSpelling() {
        assertThat(LinkConditions.parse(" Delay = 0.075s, jitter=5 ms,loss=10%,duplicate=.5,reorder=1, "))
                .isEqualTo(new LinkConditions(75, 5, 0.1f, 0.5f, 1));
        assertThat(LinkConditions.parse("")).isEqualTo(LinkConditions.PERFECT);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lag=5|Cannot read 'lag=5'",
                "delay=5%|Cannot read",
                "loss=5ms|Cannot read",
                "delay=-1|Cannot read",
                "loss=10|from 0% to 100%",
                "delay=11s|to 10000 ms",
                "delay=1,delay=2|given twice",
                "loss=0,5|Cannot read '5'"
            })
    void aBadLinkIsRefused(String text, String complaint) {
        assertThatThrownBy(() -> LinkConditions.parse(text)).hasMessageContaining(complaint);
    }

    @Test
    void aHostIsOnLoopbackUnlessItSaysOtherwise() {
        assertThat(Addresses.format(Addresses.toHost(" 7777 "))).isEqualTo("127.0.0.1:7777");
        assertThat(Addresses.toHost("0.0.0.0:1").getAddress().isAnyLocalAddress())
                .isTrue();
        assertThat(Addresses.toJoin(Addresses.format(Addresses.toJoin("[::1]:80")))
                        .getAddress()
                        .isLoopbackAddress())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "7777",
                "127.0.0.1",
                "127.0.0.1:0",
                "127.0.0.1:65536",
                "::1:7777",
                ":7777",
                "udp://127.0.0.1:1",
                ""
            })
    void aBadAddressIsRefused(String text) {
        assertThatThrownBy(() -> Addresses.toJoin(text))
                .isInstanceOf(BasaltException.class)
                .hasMessageStartingWith("Cannot join '" + text + "': ");
    }

    @Test
    void connectionsAreLimitedInAllAndForEachAddress() throws UnknownHostException {
        InetAddress far = InetAddress.getByAddress(new byte[] {(byte) 192, 0, 2, 1}),
                near = InetAddress.getLoopbackAddress();
        assertThat(Limits.admitsConnection(far, Collections.nCopies(15, far))).isTrue();
        assertThat(Limits.admitsConnection(far, Collections.nCopies(16, far))).isFalse();
        assertThat(Limits.admitsConnection(near, Collections.nCopies(127, near)))
                .isTrue();
        assertThat(Limits.admitsConnection(far, Collections.nCopies(128, near))).isFalse();
    }

    @Test
    void bitsAreLaidOutAsABitSetWouldLayThem() {
        SplittableRandom random = new SplittableRandom(5);
        WireWriter out = new WireWriter();
        BitSet model = new BitSet();
        List<long[]> written = new ArrayList<>();
        for (int i = 0, at = 0; i < 2000; i++) {
            int count = random.nextInt(65);
            long value = random.nextLong();
            out.bits(value, count).i64(-1).rewind(at + count);
            for (int bit = 0; bit < count; bit++) model.set(at++, (value >>> bit & 1) != 0);
            written.add(new long[] {count, count == 0 ? 0 : value << -count >>> -count});
        }
        assertThat(BitSet.valueOf(out.toArray())).isEqualTo(model);
        WireReader in = new WireReader(
                out.signed(Long.MIN_VALUE).varint(-1).text("\u00e9").toArray());
        for (long[] each : written) assertThat(in.bits((int) each[0])).isEqualTo(each[1]);
        assertThat(List.of(in.signed(), in.varint(), in.text(2))).isEqualTo(List.of(Long.MIN_VALUE, -1L, "\u00e9"));
        in.end();
        assertThatThrownBy(in::u8).isInstanceOf(MalformedMessage.class);
    }
}
