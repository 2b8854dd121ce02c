package dev.basalt.examples.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.basalt.app.Engine;
import dev.basalt.app.Time;
import dev.basalt.examples.duel.Duel;
import dev.basalt.net.Network;
import dev.basalt.net.Rollback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Two duels with a round trip of 150 ms and a tenth lost: one is played out, and the other loses a player. */
final class DuelTrial {
    private static final String BAD_LINK = "--link=delay=75ms,loss=10%";
    private static final int TICKS = 3000;

    private final Path folder;
    private final List<GameProcess> processes = new ArrayList<>();

    DuelTrial(Path folder) {
        this.folder = folder;
    }

    /**
     * The duel, printing the hash of each confirmed tick. At twice the tick rate the test takes half as long, and the
     * round trip spans twice as many ticks.
     */
    public static final class Told {
        public static void main(String[] args) {
            Engine.run(
                    app -> {
                        new Duel().setup(app);
                        app.world().setResource(new Time(app.world(), 120));
                        app.world().resource(Rollback.class).maxPrediction(24);
                        // So that a machine that is busy with other tests drops nobody.
                        app.world().resource(Network.class).timeout(60);
                        app.world()
                                .resource(Rollback.class)
                                .onConfirmed((tick, hash) -> System.out.println("tick " + tick + " " + hash));
                    },
                    args);
        }
    }

    void run() throws IOException {
        try {
            play();
        } finally {
            processes.forEach(GameProcess::close);
        }
    }

    private void play() throws IOException {
        GameProcess host = start(Told.class, "--host=0", "--ticks=" + TICKS, "--password=sesame");
        String address = host.address();
        String key = host.await("fingerprint (\\w{64})").group(1);
        GameProcess guest = start(
                Told.class,
                "--join=" + address,
                "--ticks=" + TICKS,
                "--password=sesame",
                "--fingerprint=" + key,
                BAD_LINK);
        guest.await("The match begins");

        GameProcess bereaved = hostWhoseGuestIsKilled();
        assertThat(bereaved.status()).isOne();
        assertThat(bereaved.output())
                .containsPattern("error: The player in seat 1 \\(127.0.0.1:\\d+\\) stopped answering.")
                .containsOnlyOnce("error:")
                .doesNotContain("crash report");
        assertThat(bereaved.writtenReport().at("/network/links")).hasSize(1);

        JsonNode hosted = host.report(), joined = guest.report();
        assertThat(hashes(host)).hasSize(TICKS).doesNotHaveDuplicates().isEqualTo(hashes(guest));
        String last = String.format(Locale.ROOT, "%016x", hashes(host).get(TICKS - 1));
        for (JsonNode report : List.of(hosted, joined)) {
            assertThat(report.get("tick").asInt()).isEqualTo(TICKS);
            assertThat(report.get("hash").asText()).isEqualTo(last);
            assertThat(report.at("/network/comparedTicks").asInt()).isEqualTo(TICKS);
            assertThat(report.at("/network/links/0/roundTripMillis").asDouble()).isGreaterThanOrEqualTo(149);
            assertThat(report.at("/network/links/0/loss").asDouble()).isGreaterThan(0.02);
        }
        assertThat(hosted.at("/network/resimulatedTicks").asInt()
                        + joined.at("/network/resimulatedTicks").asInt())
                .isGreaterThan(TICKS);
        assertThat(List.of(host.output(), guest.output()))
                .allMatch(said -> said.contains("Confirmed tick 3000 has the hash " + last));
    }

    private GameProcess hostWhoseGuestIsKilled() throws IOException {
        GameProcess host = start(Duel.class, "--host=0");
        GameProcess guest = start(Duel.class, "--join=" + host.address(), BAD_LINK);
        guest.await("The match begins");
        guest.kill();
        return host;
    }

    private GameProcess start(Class<?> main, String... flags) throws IOException {
        String[] all = Stream.concat(Stream.of("--autoplay"), Stream.of(flags)).toArray(String[]::new);
        processes.add(new GameProcess(folder.resolve("process-" + processes.size()), main, all));
        return processes.get(processes.size() - 1);
    }

    private static List<Long> hashes(GameProcess process) {
        return process.output()
                .lines()
                .filter(line -> line.startsWith("tick "))
                .map(line -> Long.valueOf(line.split(" ")[2]))
                .toList();
    }
}
