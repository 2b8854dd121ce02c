package dev.basalt.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.ecs.Stage;
import dev.basalt.examples.arena.rules.Match;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutoplayTest {
    @TempDir
    Path folder;

    private record Ending(Match.Phase phase, long tick, String hash) {}

    @Test
    void itWinsOnTheSameHashWithAnyThreadsAndAcrossASave() throws IOException {
        Ending straight = run("--threads=1");
        assertThat(straight.phase).isEqualTo(Match.Phase.WON);
        assertThat(run("--threads=4")).isEqualTo(straight);

        // The run with two threads is also the one that is saved, in the thick of the second wave.
        Path save = folder.resolve("half.save");
        assertThat(run("--threads=2", "--ticks=" + straight.tick * 2 / 5, "--save=" + save).phase)
                .isEqualTo(Match.Phase.FIGHTING);
        assertThat(run("--threads=2", "--load=" + save)).isEqualTo(straight);
    }

    private Ending run(String... flags) throws IOException {
        Path report = folder.resolve("report.json");
        Match.Phase[] last = {Match.Phase.RESTING};
        Game watched = app -> {
            new Arena().setup(app);
            app.add(Stage.FRAME_UPDATE, "Watch", world -> {
                last[0] = Match.of(world).phase();
                if (world.tick() > 20_000) app.quit();
            });
        };
        Stream<String> usual = Stream.of("--headless", "--autoplay", "--report=" + report);
        assertThat(Engine.execute(
                        watched, Stream.concat(usual, Stream.of(flags)).toArray(String[]::new)))
                .isZero();
        JsonNode json = new ObjectMapper().readTree(report.toFile());
        return new Ending(last[0], json.get("tick").asLong(), json.get("hash").asText());
    }
}
