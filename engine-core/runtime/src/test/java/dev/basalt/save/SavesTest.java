package dev.basalt.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Time;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.SystemException;
import dev.basalt.ecs.World;
import dev.basalt.transform.Hierarchy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest {
    private final App app = Farm.start(new Farm());
    private final World world = app.world();
    private final Saves saves = world.resource(Saves.class);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        saves.slots().forEach(saves::delete);
        app.close();
    }

    @Test
    void aLoadedGameGoesOnAsTheSavedOneDoesFromAnyTick() {
        Path file = folder.resolve("farm.save");
        for (int ticks : new int[] {0, 1, 9, 1, 23, 6}) {
            long saved = Farm.run(app, ticks);
            saves.write(file);
            try (App other = Farm.start(new Farm())) {
                Farm.run(other, ticks * 3);
                other.world().resource(Saves.class).read(file);
                assertThat(other.world().hash()).isEqualTo(saved);
                for (int i = 0; i < 30; i++) assertThat(Farm.run(other, 1)).isEqualTo(Farm.run(app, 1));
                assertThat(other.world().query(PlantView.class).entities())
                        .containsExactly(world.query(PlantView.class).entities());
            }
        }
    }

    @Test
    void referencesHoldBeforeAnyHookRunsAndTheDeadStayDead() {
        long dead = world.spawn();
        long first = world.spawn();
        long second = world.spawn(plant(first));
        world.insert(first, plant(second));
        long mourner = world.spawn(plant(dead));
        world.despawn(dead);
        saves.write(folder.resolve("a.save"));
        try (App other = Farm.start(new Farm())) {
            World loaded = other.world();
            List<Long> seen = new ArrayList<>();
            loaded.resource(Saves.class)
                    .onLoad(info -> seen.add(loaded.get(first, Farm.Plant.class).neighbour()));
            loaded.resource(Saves.class).read(folder.resolve("a.save"));
            assertThat(seen).containsExactly(second);
            assertThat(loaded.get(second, Farm.Plant.class).neighbour()).isEqualTo(first);
            loaded.spawnBatch(10, new Name("heir"));
            assertThat(loaded.isAlive(loaded.get(mourner, Farm.Plant.class).neighbour()))
                    .isFalse();
            assertThat(loaded.resource(Hierarchy.class).children(loaded.named("barn")))
                    .containsExactly(loaded.named("loft"));
        }
    }

    private static Farm.Plant plant(long neighbour) {
        return new Farm.Plant(Farm.Crop.BEANS, 0, 0, false, 'a', neighbour);
    }

    @Test
    void slotsHaveMetadataAndKeepThePreviousSave() throws IOException {
        long earlier = Farm.run(app, 30);
        saves.save("Kapitel 1").join();
        Farm.run(app, 60);
        saves.save("Kapitel 1", Map.of("place", "勇者の村")).join();
        SaveInfo info = saves.info("Kapitel 1");
        assertThat(saves.slots()).containsExactly("Kapitel 1");
        assertThat(info.metadata()).containsExactly(Map.entry("place", "勇者の村"));
        assertThat(info.playTime()).isEqualTo(Duration.ofMillis(1500));
        assertThat(info.game()).isEqualTo(app.info());
        assertThat(info.thumbnail()).isEmpty();
        assertThat(info.file()).hasParentRaw(app.info().dataFolder().resolve("saves"));

        Files.write(info.file(), Arrays.copyOf(Files.readAllBytes(info.file()), 300));
        assertThat(saves.load("Kapitel 1").join().warnings())
                .singleElement()
                .asString()
                .contains("cut short", "previous save");
        assertThat(world.hash()).isEqualTo(earlier);

        Farm.run(app, 5);
        saves.save("Kapitel 1").join();
        saves.read(info.file().resolveSibling("Kapitel 1.save.previous"));
        assertThat(world.hash())
                .as("the damaged file must not have replaced the good one")
                .isEqualTo(earlier);
        assertThat(saves.delete("Kapitel 1")).isTrue();
        assertThat(saves.folder()).isEmptyDirectory();
        assertThatThrownBy(() -> saves.info("Kapitel 1")).hasMessageContaining("there is no such file");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "..",
                "../x",
                "a/b",
                "a\\b",
                "/abs",
                "C:x",
                "nul",
                "COM1.txt",
                ".hidden",
                "end.",
                " x",
                "a\0b"
            })
    void aSlotsNameCannotLeaveTheFolder(String name) {
        assertThatThrownBy(() -> saves.save(name).join()).hasMessageContaining("cannot name a save");
        assertThatThrownBy(() -> saves.load(name).join()).hasMessageContaining("cannot name a save");
        assertThatThrownBy(() -> saves.delete(name)).hasMessageContaining("cannot name a save");
        assertThat(saves.slots()).isEmpty();
    }

    static final class Checkpoints {
        @Run
        void reach(Time time, Saves saves) {
            if (time.tick() == 4) saves.save("checkpoint");
        }
    }

    @Test
    void aTickSavesItsEndAndAFrameLoadsAsItEnds() {
        app.add(Stage.UPDATE, new Checkpoints());
        app.add(Stage.FRAME_UPDATE, "menu", w -> saves.load("checkpoint"));
        long saved = Farm.run(app, 5);
        Farm.run(app, 20);
        app.frame();
        assertThat(world.tick()).isEqualTo(5);
        assertThat(world.hash()).isEqualTo(saved);
    }

    @Test
    void aTickThatFailsSavesNothing() {
        try (App failing = Farm.start(new Farm())) {
            failing.add(Stage.UPDATE, new Checkpoints());
            failing.add(Stage.LATE_UPDATE, "fuse", w -> assertThat(w.tick()).isLessThan(4));
            assertThatThrownBy(() -> Farm.run(failing, 5)).isInstanceOf(SystemException.class);
            failing.world().resource(Saves.class).save("on the way out");
        }
        assertThat(saves.slots()).isEmpty();
    }

    @Test
    void aWaitThatCouldNeverEndIsRefused() {
        app.add(Stage.UI, "menu", w -> saves.save("now").join());
        assertThatThrownBy(app::frame).hasMessageContaining("cannot be waited for here");
    }

    @Test
    void theWorldMayChangeWhileItsSaveIsWritten() {
        long saved = Farm.run(app, 40);
        CompletableFuture<SaveInfo> writing = saves.save("background");
        world.get(world.named("barn"), Farm.Barn.class).tools.clear();
        Farm.run(app, 40);
        assertThat(writing.join().tick()).isEqualTo(40);
        saves.load("background").join();
        assertThat(world.hash()).isEqualTo(saved);
    }

    @Test
    void aHookThatFailsUndoesTheLoad() {
        saves.write(folder.resolve("a.save"));
        long before = Farm.run(app, 10);
        saves.onLoad(info -> world.get(Entities.NONE, Name.class));
        assertThatThrownBy(() -> saves.read(folder.resolve("a.save"))).hasMessageContaining("could not take it up");
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void anotherGamesSaveIsRefused() {
        saves.write(folder.resolve("a.save"));
        try (App other = App.start(game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            assertThatThrownBy(() -> other.world().resource(Saves.class).read(folder.resolve("a.save")))
                    .hasMessageContaining("belongs to the game Farm");
        }
    }

    @Test
    void whatCannotBeStoredIsRefusedWhenSavingAndTheOldFileStands() {
        Path file = folder.resolve("a.save");
        long saved = Farm.run(app, 3);
        saves.write(file);
        world.get(world.named("barn"), Farm.Barn.class).visitors = new TreeSet<>(Comparator.comparing(String::length));
        assertThatThrownBy(() -> saves.write(file)).hasMessageContainingAll("farm.barn", "comparator");
        saves.read(file);
        assertThat(world.hash()).isEqualTo(saved);
    }

    @Test
    void theFixtureOfVersion1Loads() throws IOException {
        SaveInfo info = saves.read(Farm.fixture("farm-1.save", folder));
        assertThat(info.tick()).isEqualTo(45);
        Farm.Barn barn = world.get(world.named("barn"), Farm.Barn.class);
        assertThat(barn.tools).containsExactly(new Farm.Tool.Hoe(3), new Farm.Tool.Can(1.5f, new Vector3f(1, 2, 3)));
        assertThat(barn.sacks.keySet()).containsExactly("hand 2", "hand 1", "hand 0");
        assertThat(barn.roof).isEqualTo(Meshes.CONE);
        Farm.run(app, 30);
        try (App straight = Farm.start(new Farm())) {
            Farm.run(straight, 75);
            assertThat(world.resource(Farm.Ledger.class).seasons)
                    .isEqualTo(straight.world().resource(Farm.Ledger.class).seasons);
            assertThat(world.resource(Farm.Ledger.class).gifts)
                    .isEqualTo(straight.world().resource(Farm.Ledger.class).gifts);
        }
    }
}
