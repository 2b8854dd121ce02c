package dev.basalt.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.basalt.console.Console;
import dev.basalt.ecs.Stage;
import dev.basalt.math.Rng;
import dev.basalt.transform.Transform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
    private final PrintStream originalErr = System.err;
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @BeforeEach
    void capture() {
        System.setErr(new PrintStream(err, true, StandardCharsets.UTF_8));
    }

    @AfterEach
    void release() {
        System.setErr(originalErr);
    }

    private String errors() {
        return err.toString(StandardCharsets.UTF_8);
    }

    private JsonNode report(Game game, String flags) throws IOException {
        Path file = folder.resolve("new folder").resolve("report.json");
        List<String> arguments = new ArrayList<>(List.of(flags.split(" ")));
        arguments.addAll(List.of("--headless", "--report", file.toString()));
        assertThat(Engine.execute(game, arguments.toArray(String[]::new)))
                .as(this::errors)
                .isZero();
        return new ObjectMapper().readTree(file.toFile());
    }

    @Test
    void consoleLinesRunInOrderAndOneThatFailsFailsTheRun() {
        List<String> heard = new ArrayList<>();
        Game game = app -> {
            app.world().resource(Console.class).command("a", "", () -> heard.add("a"));
            app.world().resource(Console.class).command("b", "", () -> heard.add("b"));
        };
        assertThat(Engine.execute(game, "--headless", "--ticks", "1", "--exec", "b; a", "--exec", "b"))
                .isZero();
        assertThat(heard).containsExactly("b", "a", "b");
        assertThat(Engine.execute(game, "--headless", "--ticks", "1", "--exec", "c"))
                .isOne();
        assertThat(errors()).contains("There is no command \"c\"", "--exec failed");
    }

    @Test
    void theReportTellsTheTickTheHashAndEachSystemsRuns() throws IOException {
        Game game = app -> app.add(
                Stage.UPDATE,
                "grow",
                world -> world.spawn(Transform.at(world.resource(Rng.class).nextFloat(), 0, 0)));
        long atStart = report(game, "--ticks 0").get("entities").asLong();
        JsonNode report = report(game, "--ticks 30 --seed 7");
        assertThat(report.get("tick").asLong()).isEqualTo(30);
        assertThat(report.get("entities").asLong()).isEqualTo(atStart + 30);
        assertThat(report.get("validationMessages").asInt(-1)).isZero();
        assertThat(report.get("systems"))
                .anyMatch(system -> system.get("name").asText().equals("grow")
                        && system.get("runs").asInt() == 30);
        assertThat(report.get("hash"))
                .isEqualTo(report(game, "--ticks 30 --seed 7 --threads 3").get("hash"))
                .isNotEqualTo(report(game, "--ticks 30 --seed 8").get("hash"));
    }

    @Test
    void garbageIsCountedInTheSecondHalfOnly() throws IOException {
        List<byte[]> kept = new ArrayList<>();
        Game game = app ->
                app.add(Stage.UPDATE, "litter", world -> kept.add(new byte[world.tick() < 50 ? 1_000_000 : 100_000]));
        assertThat(report(game, "--ticks 100").get("allocatedBytesPerTick").asLong())
                .isBetween(100_000L, 130_000L);
    }

    @Test
    void aGameCanQuit() throws IOException {
        Game game = app -> app.add(Stage.UPDATE, "quit", world -> {
            if (world.tick() == 4) app.quit();
        });
        assertThat(report(game, "--seed 0").get("tick").asLong()).isEqualTo(5);
    }

    @Test
    void aFailingSystemStopsTheGameWithItsNameAndTickAndIsLogged() throws IOException {
        Game game = app -> app.add(Stage.UPDATE, "fuse", world -> {
            if (world.tick() == 12) throw new IllegalStateException("bang");
        });
        assertThat(Engine.execute(game, "--headless")).isEqualTo(1);
        assertThat(errors())
                .contains(
                        "error: System fuse failed at tick 12",
                        "IllegalStateException: bang",
                        "at dev.basalt.app.EngineTest");
        assertThat(Files.readString(game.info().logFile())).contains("System fuse failed at tick 12");
    }

    @Test
    void anErrorThatAUserCanMendHasNoStackTrace() {
        assertThat(Engine.execute(
                        app -> {
                            throw new BasaltException("hero.glb is missing");
                        },
                        "--headless"))
                .isEqualTo(1);
        assertThat(errors().strip()).isEqualTo("error: hero.glb is missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --ticks many                  | 2 | 'many'
            --ticks -1                    | 2 | must not be negative
            --tick 3                      | 2 | Possible solutions: --ticks
            --threads 0                   | 2 | from 1 to 256
            --size 640                    | 2 | such as 1280x720
            --size 0x10                   | 2 | from 1 to 16384
            --headless --offscreen        | 2 | not both
            --headless --screenshot a.png | 2 | Use --offscreen
            --edit --host 7777            | 2 | cannot --host or --join
            --dedicated --autoplay        | 2 | has no player
            --headless --report .         | 1 | it is a folder
            --offscreen                   | 1 | No renderer is on the class path
            """)
    void badFlagsAreExplainedBeforeTheGameStarts(String flags, int status, String message) {
        assertThat(Engine.execute(
                        app -> {
                            throw new AssertionError("started");
                        },
                        flags.split(" ")))
                .isEqualTo(status);
        assertThat(errors()).contains(message).doesNotContain("\tat ");
    }

    @Test
    void aMissingLibraryIsLoggedLikeAnyOtherFailure() {
        Game game = app -> {
            throw new UnsatisfiedLinkError("no glfw");
        };
        assertThat(Engine.execute(game, "--headless")).isEqualTo(1);
        assertThat(errors()).contains("Game stopped", "no glfw");
    }
}
