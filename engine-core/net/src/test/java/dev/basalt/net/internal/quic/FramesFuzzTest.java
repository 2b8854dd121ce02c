package dev.basalt.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A stream gives the same frames or fault however it is cut into packets. A test run tries the seeds. */
class FramesFuzzTest {
    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void stream(byte[] bytes) {
        if (bytes != null) assertThat(decode(bytes, 3)).isEqualTo(decode(bytes, 1 << 20));
    }

    static Stream<byte[]> stream() {
        return Stream.of(
                new byte[] {0, 0, 0, 2, 0, 7, 7, 0, 0, 0, 0, 1, 0, 0, 0, 1, 2, 0}, new byte[] {-1, 0, 0, 0, 0, 1});
    }

    private static List<String> decode(byte[] bytes, int piece) {
        List<String> seen = new ArrayList<>();
        EmbeddedChannel channel = new EmbeddedChannel(new Frames(100, new Frames.Sink() {
            @Override
            public void frame(int kind, byte[] content) {
                seen.add(kind + Arrays.toString(content));
            }

            @Override
            public void fault(String fault) {
                seen.add(fault);
            }
        }));
        for (int at = 0; at < bytes.length; at += piece) {
            channel.writeInbound(Unpooled.copiedBuffer(bytes, at, Math.min(piece, bytes.length - at)));
        }
        channel.finishAndReleaseAll();
        assertThat(seen).doesNotContain("its stream failed");
        return seen;
    }
}
