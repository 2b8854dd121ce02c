package dev.basalt.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.LaunchOptions;
import dev.basalt.input.Devices;
import dev.basalt.input.InputFeed;
import dev.basalt.input.Key;
import dev.basalt.transform.TransformView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuelTest {
    private static final LaunchOptions OPTIONS =
            LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1);

    @Test
    void twoBotsFightUntilOneHasWonAndTheDuelStartsAgain() {
        try (App app = App.start(new Duel(), OPTIONS.autoplay(true))) {
            Bout bout = app.world().resource(Bout.class);
            Arrays.fill(bout.score, Bout.TO_WIN - 1);
            tickUntil(app, () -> Math.max(bout.score[0], bout.score[1]) == Bout.TO_WIN);
            tickUntil(app, () -> bout.score[0] + bout.score[1] == 0 && bout.isOn());
            for (TransformView at : app.world().query(TransformView.class)) {
                if (app.world().has(at.entity(), Rules.Home.class)) {
                    assertThat(at.positionY()).isPositive();
                }
            }
        }
    }

    @Test
    void aPlayerWhoRollsOffTheEdgeGivesThePointAway() {
        try (App app = App.start(new Duel(), OPTIONS)) {
            app.world().resource(Devices.class).sink().key(Key.A, true);
            app.world()
                    .resource(InputFeed.class)
                    .source(app.world().resource(InputFeed.class).devices());
            Bout bout = app.world().resource(Bout.class);
            tickUntil(app, () -> bout.rest > 0);
            assertThat(bout.score).containsExactly(0, 1);
            assertThat(app.world().tick()).isLessThan(240);
        }
    }

    @Test
    void itPassesTheSyncTest(@TempDir Path folder) throws IOException {
        Path report = folder.resolve("report.json");
        assertThat(Engine.execute(
                        new Duel(), "--headless", "--autoplay", "--sync-test", "--ticks=450", "--report=" + report))
                .isZero();
        JsonNode json = new ObjectMapper().readTree(report.toFile());
        assertThat(json.get("tick").asInt()).isEqualTo(450);
        assertThat(json.at("/network/resimulatedTicks").asInt()).isEqualTo(8 * 450 - (7 + 6 + 5 + 4 + 3 + 2 + 1));
    }

    private static void tickUntil(App app, BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(app.world().tick()).isLessThan(20_000);
            app.tick();
        }
    }
}
