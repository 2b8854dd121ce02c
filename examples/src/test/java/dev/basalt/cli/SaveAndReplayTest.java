package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.input.InputFeed;
import dev.basalt.save.internal.shared.HandleFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every example in the catalogue goes on from a save, and plays from a replay, exactly as it would have. */
class SaveAndReplayTest {
    private static final Set<String> SLOW = Set.of("swarm", "city", "pyramid", "ragdolls");

    @TempDir
    Path folder;

    static Stream<String> examples() {
        return Catalogue.EXAMPLES.stream().map(Catalogue.Example::name);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void aSaveAndAReplayGiveTheHashOfAStraightRun(String name) throws IOException {
        Supplier<Game> game = Catalogue.find(name).orElseThrow().game();
        String player = hasScriptedPlayer(game.get()) ? "--autoplay" : "--seed=5";
        String save = folder.resolve("half.save").toString();
        String replay = folder.resolve("whole.replay").toString();
        int ticks = SLOW.contains(name) ? 160 : 600;

        JsonNode straight = run(game, player, "--ticks=" + ticks, "--record", replay);
        JsonNode half = run(game, player, "--ticks=" + ticks / 2, "--save", save);
        JsonNode resumed = run(game, player, "--ticks=" + ticks / 2, "--load", save, "--threads", "1");
        JsonNode replayed = run(game, "--replay", replay);

        assertThat(half.get("hash")).isNotEqualTo(straight.get("hash"));
        for (JsonNode report : List.of(resumed, replayed)) {
            assertThat(report.get("tick").asLong()).isEqualTo(ticks);
            assertThat(report.get("hash")).isEqualTo(straight.get("hash"));
        }
        assertThat(replayed.get("divergedAt").isNull()).isTrue();
    }

    @Test
    void everyHandleThatAComponentCanHoldHasAFormat() {
        Set<Class<?>> known = new HashSet<>(Set.of(Asset.class));
        ServiceLoader.load(HandleFormat.class).forEach(format -> known.add(format.handleType()));
        Set<Class<?>> used = new HashSet<>();
        for (Schema<?> schema : Schema.all(getClass().getClassLoader())) {
            if (schema.local() || !(schema instanceof ColumnSchema<?> columns)) continue;
            columns.fields().stream()
                    .map(field -> field.type())
                    .filter(Handle.class::isAssignableFrom)
                    .forEach(used::add);
        }
        assertThat(used).hasSizeGreaterThan(1).isSubsetOf(known);
    }

    private static boolean hasScriptedPlayer(Game game) {
        try (App app =
                App.start(game, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).autoplay(true))) {
            InputFeed feed = app.world().resource(InputFeed.class);
            return feed.source() != feed.devices();
        }
    }

    private JsonNode run(Supplier<Game> game, String... flags) throws IOException {
        Path report = folder.resolve("report.json");
        String[] arguments = Stream.concat(Stream.of("--headless", "--report", report.toString()), Stream.of(flags))
                .toArray(String[]::new);
        assertThat(Engine.execute(game.get(), arguments))
                .as("%s", List.of(flags))
                .isZero();
        return new ObjectMapper().readTree(report.toFile());
    }
}
