package dev.basalt.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.save.Farm;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;

/** The flags that save and replay, and the report that a crash leaves. */
class StoredRunTest {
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

    /** Runs headless. A word that begins with @ is a file in the test's folder. */
    private int execute(Game game, String flags) {
        return Engine.execute(
                game,
                Stream.of(("--headless " + flags).split(" "))
                        .map(word -> word.startsWith("@")
                                ? folder.resolve(word.substring(1)).toString()
                                : word)
                        .toArray(String[]::new));
    }

    private JsonNode report(Game game, String flags) throws IOException {
        assertThat(execute(game, flags + " --report @report.json"))
                .as(this::errors)
                .isZero();
        return new ObjectMapper().readTree(folder.resolve("report.json").toFile());
    }

    private static Game farmWith(String version, Consumer<World> system) {
        Farm farm = new Farm(version);
        return new Game() {
            @Override
            public void setup(App app) {
                farm.setup(app);
                app.add(Stage.LATE_UPDATE, "extra", system);
            }

            @Override
            public GameInfo info() {
                return farm.info();
            }
        };
    }

    @Test
    void loadRecordSeekAndSaveCombine() throws IOException {
        JsonNode straight = report(new Farm(), "--autoplay --seed 4 --ticks 90");
        report(new Farm(), "--autoplay --seed 4 --ticks 30 --save @a.save");
        report(new Farm(), "--autoplay --load @a.save --ticks 50 --record @a.replay");
        assertThat(report(new Farm(), "--replay @a.replay --seek 40 --ticks 20 --save @a.save")
                        .get("tick")
                        .asInt())
                .isEqualTo(60);
        JsonNode resumed = report(new Farm(), "--autoplay --load @a.save --save @a.save --ticks 30");
        assertThat(resumed.get("hash")).isEqualTo(straight.get("hash"));
        assertThat(resumed.get("seed").asInt()).isEqualTo(4);
        assertThat(errors()).isEmpty();
    }

    @Test
    void aDivergenceFailsTheRunUnlessTheVersionHasChanged() throws IOException {
        report(new Farm(), "--ticks 20 --record @a.replay");
        Consumer<World> slip = world -> world.resource(Farm.Ledger.class).gifts += world.tick() == 7 ? 1 : 0;
        assertThat(execute(farmWith("1.0", slip), "--replay @a.replay")).isEqualTo(1);
        assertThat(errors())
                .contains("error: ", "at tick 7", "farm.ledger gifts is 1")
                .doesNotContain("\tat ", "crash");
        assertThat(report(farmWith("1.1", slip), "--replay @a.replay")
                        .get("divergedAt")
                        .asInt())
                .isEqualTo(7);
        assertThat(errors()).contains("recorded by Farm 1.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --load @none                       | 1 | there is no such file
            --load @text                       | 1 | is not a Basalt save
            --replay @text                     | 1 | is not a Basalt replay
            --load @a.replay                   | 1 | is a replay, not a save
            --replay @a.replay --seek 9        | 1 | it runs from 0 to 2
            --save @text/inside                | 1 | cannot be created
            --load @a --replay @b              | 2 | not both
            --seek 3                           | 2 | needs a --replay
            --replay @a --record @a            | 2 | would overwrite
            --load @a --report @a              | 2 | would overwrite
            """)
    void badFilesAndFlagsAreExplained(String flags, int status, String message) throws IOException {
        Files.writeString(folder.resolve("text"), "Dear diary, today I saved the game.");
        report(new Farm(), "--ticks 2 --record @a.replay");
        assertThat(execute(new Farm(), flags)).isEqualTo(status);
        assertThat(errors()).contains(message).doesNotContain("\tat ", "crash");
    }

    private Path crashFolder() {
        Matcher line = Pattern.compile("A crash report is in (.*)").matcher(errors());
        assertThat(line.find()).as(errors()).isTrue();
        err.reset();
        return Path.of(line.group(1));
    }

    @Test
    void aCrashLeavesAReportWhoseReplayCrashesAgain() throws IOException {
        Game game = farmWith("1.0", world -> {
            if (world.tick() == 100) {
                LoggerFactory.getLogger(StoredRunTest.class).info("the last words");
            }
            if (world.tick() == 700) throw new IllegalStateException("bang " + world.resource(Farm.Ledger.class).gifts);
        });
        assertThat(execute(game, "--autoplay --save @never.save")).isEqualTo(1);
        Path crash = crashFolder();
        JsonNode report =
                new ObjectMapper().readTree(crash.resolve("report.json").toFile());
        JsonNode fixture =
                new ObjectMapper().readTree(Farm.fixture("crash-1.json", folder).toFile());
        assertThat(report.fieldNames()).toIterable().containsAll(fixture::fieldNames);
        assertThat(report.get("system").asText()).isEqualTo("extra");
        assertThat(report.get("gameVersion").asText()).isEqualTo("1.0");
        assertThat(report.get("engineVersion").asText()).isEqualTo(Engine.VERSION);
        assertThat(report.get("stackTrace").toString()).contains("StoredRunTest");
        assertThat(crash.resolve("log.txt")).content().contains("the last words");
        assertThat(folder.resolve("never.save")).doesNotExist();

        Files.copy(crash.resolve("last-seconds.replay"), folder.resolve("crash.replay"));
        assertThat(report(game, "--replay @crash.replay --ticks 0").get("tick").asInt())
                .isEqualTo(300);
        assertThat(execute(game, "--replay @crash.replay")).isEqualTo(1);
        assertThat(errors()).doesNotContain("diverges");
        assertThat(new ObjectMapper()
                        .readTree(crashFolder().resolve("report.json").toFile())
                        .get("error"))
                .isEqualTo(report.get("error"));
    }

    @Test
    void anErrorInSetUpOrOnAnotherThreadIsReportedToo() {
        assertThat(execute(app -> List.of().get(1), "--ticks 1")).isEqualTo(1);
        assertThat(crashFolder().resolve("report.json")).content().contains("IndexOutOfBounds");

        Thread worker = new Thread(() -> Integer.parseInt("many"), "worker");
        Game game = farmWith("1.0", world -> {
            if (world.tick() != 3) return;
            worker.start();
            while (worker.isAlive()) Thread.onSpinWait();
        });
        assertThat(execute(game, "--ticks 10")).isZero();
        assertThat(crashFolder().resolve("report.json"))
                .content()
                .contains("NumberFormatException", "\"thread\": \"worker\"");
    }

    @Test
    void theEnginesVersionIsThatOfTheBuild() {
        assertThat(Path.of("pom.xml")).content().contains("<version>" + Engine.VERSION);
    }
}
