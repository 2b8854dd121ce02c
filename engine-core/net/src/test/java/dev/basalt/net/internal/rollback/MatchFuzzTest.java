package dev.basalt.net.internal.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.basalt.app.App;
import dev.basalt.ecs.Snapshot;
import dev.basalt.input.TickInput;
import dev.basalt.net.internal.wire.MalformedMessage;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.provider.MethodSource;

/** Any report must be refused as malformed, or leave a match that plays on. A test run tries the seeds. */
class MatchFuzzTest {
    private static Table table;
    private static List<Table.Machine> machines;
    private static Snapshot start;

    @BeforeAll
    static void connect() {
        table = new Table();
        machines = table.gather(3, 2, "");
        table.until(() -> machines.get(1).network.seat() == 1);
        start = machines.get(0).app.world().snapshot();
    }

    @AfterAll
    static void close() {
        table.close();
    }

    /** Reads the bytes as the host and as a client, and runs the ticks that they give input for. */
    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void report(byte[] bytes) {
        if (bytes == null) return;
        for (int seat = 0; seat < 2; seat++) {
            App app = machines.get(seat).app;
            app.world().restore(start);
            Timeline timeline = new Timeline(app, 0b111, 1, (tick, hash) -> {});
            MatchLink link =
                    new MatchLink(machines.get(seat).network.peers().get(0), timeline, seat, Set.of("pucks.shout"));
            try {
                WireReader in = new WireReader(bytes);
                link.read(in.u8(), in);
            } catch (MalformedMessage refused) {
                continue;
            }
            assertThat(timeline.seat(seat).count())
                    .as("inputs for the reader's own seat")
                    .isZero();
            for (int tick = 0; tick < 2; tick++) {
                for (int other = 0; other < 3; other++) {
                    if (!timeline.seat(other).has(tick)) timeline.seat(other).put(tick, SeatInputs.IDLE);
                }
                timeline.advance();
            }
            link.verify(0);
        }
    }

    static Stream<byte[]> report() {
        return IntStream.range(0, 2).boxed().flatMap(seat -> {
            SeatInputs inputs = new SeatInputs();
            for (int tick = 0; tick < 4; tick++) {
                TickInput input = new TickInput();
                Pucks.script(1, 20 + tick, input.of(0));
                if (tick == 0) input.of(0).command(new Pucks.Shout(0, "hi"));
                inputs.put(tick, SeatInputs.encode(input));
            }
            WireWriter run = new WireWriter().u8(2).u8(seat);
            InputRuns.write(run, inputs, 0, 1000);
            WireWriter progress =
                    new WireWriter().u8(1).varint(3).signed(2).varint(0).varint(0);
            if (seat == 1) progress.varint(0);
            return Stream.of(
                    run.u8(3).varint(0).varint(1).i64(5).toArray(),
                    progress.u8(4).u8(seat).varint(0).bytes(inputs.get(0)).toArray());
        });
    }
}
