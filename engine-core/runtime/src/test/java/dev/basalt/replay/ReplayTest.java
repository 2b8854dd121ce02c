package dev.basalt.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.FrameTime;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.input.InputFeed;
import dev.basalt.save.Farm;
import dev.basalt.save.Saves;
import dev.basalt.transform.TransformMut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private final List<App> apps = new ArrayList<>();
    /** The recorded game's hash after each number of ticks. */
    private final List<Long> hashes = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        apps.forEach(App::close);
    }

    private Path file() {
        return folder.resolve("farm.replay");
    }

    private void record(int ticksPerHash, Consumer<App> beforeEachTick) {
        try (App app = Farm.start(new Farm())) {
            app.world().resource(Replays.class).record(file(), ticksPerHash, 50);
            hashes.add(app.world().hash());
            for (int tick = 0; tick < 130; tick++) {
                beforeEachTick.accept(app);
                hashes.set(tick, app.world().hash());
                hashes.add(Farm.run(app, 1));
            }
        }
    }

    /** Starts a game with no scripted player and another seed, so that all must come from the replay. */
    private App watcher(Game game) {
        App app = App.start(game, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).seed(99));
        apps.add(app);
        return app;
    }

    private Playback play(App app) {
        return app.world().resource(Replays.class).play(file());
    }

    @Test
    void itPlaysEveryTickWithItsCommandsAndThenHandsOver() {
        record(1, app -> {
            if (app.world().tick() == 7) app.world().resource(InputFeed.class).send(new Farm.Gift(5, 77, ""));
        });
        App app = watcher(new Farm());
        InputFeed feed = app.world().resource(InputFeed.class);
        Playback replay = play(app);
        for (int tick = 1; tick <= 130; tick++) {
            feed.send(new Farm.Gift(0, 1, "a click while watching"));
            assertThat(Farm.run(app, 1)).isEqualTo(hashes.get(tick));
        }
        assertThat(replay.isFinished()).isTrue();
        assertThat(replay.divergence()).isEmpty();
        assertThat(replay.warnings()).isEmpty();
        assertThat(feed.source()).isSameAs(feed.devices());
    }

    @Test
    void itSeeksToAnyTickInEitherDirection() {
        record(1, app -> {});
        App app = watcher(new Farm());
        Playback replay = play(app);
        Random random = new Random(3);
        for (int tick : IntStream.concat(IntStream.of(130, 0, 50, 49, 100, 101, 130), random.ints(30, 0, 131))
                .toArray()) {
            replay.seek(tick);
            assertThat(app.world().hash()).as("at %d", tick).isEqualTo(hashes.get(tick));
            if (replay.isFinished()) Farm.run(app, 2);
        }
        assertThat(replay.divergence()).isEmpty();
        assertThatThrownBy(() -> replay.seek(131)).hasMessageContaining("it runs from 0 to 130");
    }

    @Test
    void aLoadDuringTheRecordingIsPartOfIt() {
        Snapshot earlier = new Snapshot();
        record(1, app -> {
            if (hashes.size() == 11) app.world().snapshot(earlier);
            if (hashes.size() == 71 || hashes.size() == 101) app.world().restore(earlier);
        });
        App app = watcher(new Farm());
        Playback replay = play(app);
        for (int tick = 1; tick <= 130; tick++) assertThat(Farm.run(app, 1)).isEqualTo(hashes.get(tick));
        replay.seek(80);
        assertThat(app.world().tick()).isEqualTo(20);
        assertThat(replay.divergence()).isEmpty();
    }

    private App changedAtTick61(Game game) {
        App app = watcher(game);
        app.add(Stage.LATE_UPDATE, "slip", world -> {
            if (world.tick() == 61) {
                world.query(TransformMut.class).get(world.named("barn")).scaleY(4);
            }
        });
        return app;
    }

    @Test
    void aDivergenceIsReportedWithItsTickEntityComponentAndField() {
        record(1, app -> {});
        App app = changedAtTick61(new Farm());
        Playback replay = play(app);
        Farm.run(app, 62);
        assertThat(replay.divergence()).contains(new Divergence(61, 61, -1, List.of()));
        Farm.run(app, 68);
        Divergence divergence = replay.divergence().orElseThrow();
        assertThat(divergence.comparedAt()).isEqualTo(100);
        assertThat(divergence.differences())
                .contains(
                        new Divergence.Difference(app.world().named("barn"), "basalt.transform", "scale.y", "1", "4"));
        assertThat(divergence)
                .asString()
                .contains("at tick 61", "basalt.transform scale.y is 4, and was recorded as 1");
        assertThat(app.world().hash()).isNotEqualTo(hashes.get(130));
    }

    @Test
    void withFewerHashesItIsPlacedBetweenTwo() {
        record(20, app -> {});
        App app = watcher(new Farm());
        app.add(Stage.UPDATE, "slip", world -> {
            if (world.tick() != 105) return;
            world.resource(Farm.Ledger.class).seasons = -1;
            world.get(world.named("barn"), Farm.Barn.class).tools.set(0, new Farm.Tool.Hoe(4));
        });
        Playback replay = play(app);
        Farm.run(app, 130);
        assertThat(replay.divergence().orElseThrow())
                .asString()
                .contains("between ticks 100 and 119", "farm.barn tools.0.Hoe.wear is 4", "farm.ledger seasons is 0");
    }

    @Test
    void oneFromAnotherVersionOpensSaysSoAndIsKeptOnCourse() {
        record(1, app -> {});
        App app = changedAtTick61(new Farm("2.0"));
        Playback replay = play(app);
        assertThat(replay.isSameVersion()).isFalse();
        assertThat(replay.warnings())
                .singleElement()
                .asString()
                .contains("Farm 1.0", "may play differently", "Farm 2.0");
        assertThat(Farm.run(app, 99)).isNotEqualTo(hashes.get(99));
        assertThat(Farm.run(app, 31)).isEqualTo(hashes.get(130));
        assertThat(replay.divergence().orElseThrow().tick()).isEqualTo(61);
    }

    @Test
    void oneThatIsCutShortOrDamagedPlaysAsFarAsItIsWhole() throws IOException {
        record(1, app -> {});
        byte[] whole = Files.readAllBytes(file());
        App app = watcher(new Farm());
        Set<Long> ends = new TreeSet<>();
        for (int at = 0; at < whole.length; at += 211) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 4;
            for (byte[] bad : List.of(flipped, Arrays.copyOf(whole, at))) {
                Files.write(file(), bad);
                try (Playback replay = play(app)) {
                    replay.seek(replay.lastTick());
                    assertThat(app.world().hash()).isEqualTo(hashes.get((int) replay.lastTick()));
                    assertThat(replay.warnings()).singleElement().asString().contains("it plays up to tick");
                    ends.add(replay.lastTick());
                } catch (BasaltException e) {
                    assertThat(e).hasMessageMatching(".*farm.replay: is .*(damaged|empty).*");
                }
            }
        }
        assertThat(ends).contains(50L, 100L, 130L);
    }

    @Test
    void aReplayLeavesThePlayersSlotsAlone() {
        record(1, app -> {});
        App app = watcher(new Farm());
        Saves saves = app.world().resource(Saves.class);
        app.add(Stage.UPDATE, "autosave", world -> saves.save("from a replay"));
        play(app).seek(49);
        assertThat(saves.slots()).doesNotContain("from a replay");
    }

    static final class Menu {
        private final Path file;

        Menu(Path file) {
            this.file = file;
        }

        @Run
        void click(Replays replays, FrameTime time) {
            if (time.frame() == 0) replays.play(file).seek(75);
        }
    }

    @Test
    void aFrameSystemCanOpenAndSeek() {
        record(1, app -> {});
        App app = watcher(new Farm());
        app.add(Stage.UI, new Menu(file()));
        app.frame();
        assertThat(app.world().hash()).isEqualTo(hashes.get(75));
    }

    @Test
    void theFixtureOfVersion1Plays() throws IOException {
        App app = watcher(new Farm());
        Playback replay = app.world().resource(Replays.class).play(Farm.fixture("farm-1.replay", folder));
        assertThat(List.of(replay.firstTick(), replay.lastTick())).containsExactly(45L, 115L);
        long gifts = app.world().resource(Farm.Ledger.class).gifts;
        Farm.run(app, 8);
        assertThat(app.world().resource(Farm.Ledger.class).gifts).isEqualTo(gifts * 31 + 52 + 2000);
        replay.seek(115);
        assertThat(app.world().tick()).isEqualTo(115);
    }
}
