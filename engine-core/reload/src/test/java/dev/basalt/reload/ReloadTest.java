package dev.basalt.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.input.Bindings;
import dev.basalt.input.Key;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
    private static final String MAVEN = "target/classes";
    private static final String GRADLE = "build/classes/java/main";
    private static final String RELOADED = "Reloaded the code";

    private Workshop farm;

    @BeforeEach
    void writeProject(@TempDir Path home) {
        farm = new Workshop(home.resolve("my farm"))
                .source("Rules", "final class Rules { static final int RATE = 1; }")
                .source("Crop", """
                        @Component("farm.crop") record Crop(int height) {}""")
                .source("Basket", """
                        @Component("farm.basket") final class Basket {
                            java.util.List<String> items = new java.util.ArrayList<>();
                            transient String label = "none";
                            @Override public String toString() { return label + items; }
                        }""")
                .source("Grow", """
                        final class Grow {
                            @Each void grow(CropMut crop) { crop.height(crop.height() + Rules.RATE); }
                            @Each void pick(Farm.Pick pick, Query<Basket> baskets) {
                                for (Basket basket : baskets) basket.items.add(pick.item());
                            }
                        }""")
                .source("Farm", """
                        public final class Farm implements Game {
                            static final Button JUMP = Button.of("jump", Key.SPACE);
                            @TickCommand @Event("farm.pick") record Pick(String item) {}
                            @Resource("farm.season") enum Season { SPRING, AUTUMN }
                            @Component(value = "farm.marker", local = true) record Marker(int size) {}
                            public void setup(App app) {
                                World world = app.world();
                                world.setResource(Season.SPRING);
                                world.spawn(new Name("corn"), new Crop(0), new Basket(), Transform.at(0, 0, 0));
                                world.spawn(new Name("eye"), new Marker(1), Transform.at(0, 5, 0));
                                boolean[] shown = {false};
                                app.add(Stage.UI, "sign", w -> {
                                    if (!shown[0]) w.spawn(new Local(), Transform.at(0, 0, 0));
                                    shown[0] = true;
                                });
                                world.onAdd(Crop.class, crop -> world.resource(Console.class).print("sown"));
                                app.add(Stage.UPDATE, new Grow());
                                app.add(Stage.UPDATE, "spring", w -> w.get(w.named("corn"), Basket.class).items.add("seed"))
                                        .onEnter(Season.SPRING);
                                world.resource(Console.class).simulatedCommand("pick", "", Pick.class);
                                world.resource(Bindings.class).declare(JUMP);
                                world.resource(Cues.class).action("wilt", (w, entity) -> {});
                                world.resource(Saves.class).onLoad(info -> world.get(world.named("corn"), Basket.class).label = "kept");
                            }
                        }""");
    }

    @AfterEach
    void stop() throws IOException {
        farm.close();
    }

    @Test
    void anEditedSystemAndAnAddedFieldTakeEffectWithTheWorldIntact() throws Exception {
        farm.start(MAVEN);
        World world = farm.app.world();
        farm.ask("pick apple");
        farm.tick(10);
        long corn = world.named("corn");
        world.insert(world.named("eye"), Transform.at(1, 2, 3));
        Object dominion = world.dominion();

        farm.edit("Grow", "+ Rules.RATE", "+ 100 * Rules.RATE").await(RELOADED);
        farm.tick(2);
        assertThat(farm.show("corn", "Crop")).isEqualTo("Crop[height=210]");

        farm.edit(
                        "Crop",
                        "(int height) {}",
                        "(float water, int height) { Crop() { this(7, 0); } Crop(int height) { this(1, height); } }")
                .await(RELOADED);
        farm.ask("pick pear");
        farm.tick(1);
        assertThat(farm.show("corn", "Crop")).isEqualTo("Crop[water=7.0, height=310]");
        assertThat(farm.show("corn", "Basket")).isEqualTo("kept[seed, apple, pear]");
        assertThat(world.named("corn")).isEqualTo(corn);
        assertThat(world.tick()).isEqualTo(13);
        assertThat(world.entityCount()).isOne();
        assertThat(world.query(TransformView.class).with(Local.class).count()).isEqualTo(2);
        assertThat(world.get(world.named("eye"), Transform.class).position().z())
                .isEqualTo(3);
        assertThat(world.dominion()).isNotSameAs(dominion);
        assertThat(world.dominion().findEntitiesWith(farm.app.classLoader().loadClass("farm.Basket")))
                .hasSize(1);

        // Grow does not change, but the compiler had copied the constant into it.
        farm.edit("Rules", "RATE = 1", "RATE = -3").await(RELOADED);
        farm.tick(1);
        assertThat(farm.show("corn", "Crop")).endsWith("height=10]");

        farm.edit("Farm", "Key.SPACE", "Key.J").await(RELOADED);
        assertThat(world.resource(Bindings.class).using(0, Key.J)).hasSize(1);
        farm.console.run("restart");
        farm.await("Restarted at tick 0");
        assertThat(farm.show("corn", "Crop")).isEqualTo("Crop[water=1.0, height=0]");
    }

    @Test
    void theOldCodeRunsOnAfterEachKindOfMistake() throws Exception {
        farm.start(GRADLE);
        farm.tick(1);
        assertThat(farm.edit("Grow", "Rules.RATE", "Rules.RAIT").await("does not compile"))
                .contains("Grow.java:3: cannot find symbol", "crop.height(crop.height() + Rules.RAIT)");
        farm.tick(1);
        farm.edit("Grow", "Rules.RAIT", "Rules.RATE").await("compile again");

        assertThat(farm.edit("Crop", "int height", "int height, Thread worker").await("does not compile"))
                .containsPattern("runs on.\n.*Crop.java:2: .*worker");
        farm.edit("Crop", ", Thread worker", "").await("compile again");

        long hash = farm.app.world().hash();
        assertThat(farm.edit("Farm", "declare(JUMP);", "declare(JUMP); Integer.parseInt(\"x\");")
                        .await("cannot start"))
                .contains("NumberFormatException", "(Farm.java:22)");
        assertThat(farm.app.world().hash()).isEqualTo(hash);
        farm.tick(1);
        assertThat(farm.show("corn", "Crop")).isEqualTo("Crop[height=3]");

        Files.delete(farm.home.resolve("src/main/java/farm/Rules.java"));
        assertThat(farm.await("does not compile")).contains("Grow.java:3");
    }

    @Test
    void aSystemThatThrowsAfterAReloadGivesWayToTheOldOne() throws Exception {
        List<String> said = new ArrayList<>();
        farm.script("Probe", """
                public final class Probe implements Plugin {
                    public void start(App app) {}
                    public void afterFrame(App app) {
                        if (app.world().tick() == 1) System.getProperties().put("farm.app", app);
                    }
                }""");
        Game game = farm.build(MAVEN);
        CompletableFuture<Integer> status =
                CompletableFuture.supplyAsync(() -> Engine.execute(game, "--headless", "--watch"));
        while (!System.getProperties().containsKey("farm.app") && !status.isDone()) Thread.sleep(10);
        App app = (App) System.getProperties().remove("farm.app");
        java.util.logging.Handler listener = new java.util.logging.StreamHandler() {
            @Override
            public void publish(java.util.logging.LogRecord record) {
                if (!record.getMessage().contains("The new code failed")) return;
                said.add(record.getMessage());
                app.quit();
            }
        };
        java.util.logging.Logger.getLogger("").addHandler(listener);
        try {
            farm.edit("Grow", "+ Rules.RATE", "/ (Rules.RATE - 1)");
            assertThat(status.get(3, TimeUnit.MINUTES)).isZero();
        } finally {
            app.quit();
            java.util.logging.Logger.getLogger("").removeHandler(listener);
        }
        assertThat(said).singleElement().asString().contains("/ by zero (Grow.java:3)");
    }

    @Test
    void scriptsAndAssetsComeAndGoAsTheyAreSaved() throws Exception {
        String script = """
                final class Bell implements Plugin {
                    @Resource("bell.rings") static final class Rings { int count; }
                    @Run void ring(Rings rings) { rings.count += STEP; }
                    public void start(App app) {
                        Rings rings = new Rings();
                        AssetManager assets = app.world().resource(AssetManager.class);
                        assets.addLoader(new AssetLoader<Note>() {
                            public Class<Note> type() { return Note.class; }
                            public java.util.Set<String> extensions() { return java.util.Set.of("note"); }
                            public Note load(LoadContext file) { return new Note(file.text()); }
                        });
                        app.world().setResource(rings);
                        app.add(Stage.UPDATE, this);
                        Console console = app.world().resource(Console.class);
                        console.command("rings", "", () -> console.print(
                                rings.count + " " + assets.load(Asset.of(Note.class, "bell.note")).text()));
                    }
                    record Note(String text) {}
                }""";
        farm.script("Bell", script.replace("STEP", "1")).write("src/main/resources/assets/bell.note", "ding");
        farm.start(MAVEN);
        farm.tick(2);
        assertThat(farm.ask("rings")).isEqualTo("2 ding");

        farm.script("Bell", script.replace("STEP", "10")).await(RELOADED);
        farm.tick(1);
        assertThat(farm.ask("rings")).isEqualTo("12 ding");
        farm.write("src/main/resources/assets/bell.note", "dong!").await("bell.note");
        assertThat(farm.ask("rings")).isEqualTo("12 dong!");

        Files.delete(farm.home.resolve("scripts/Bell.java"));
        assertThat(farm.await(RELOADED)).contains("no resource bell.rings");
        assertThat(farm.ask("rings")).contains("There is no command");
        assertThat(farm.app.schedule().describe()).doesNotContain("Bell");
    }

    @Test
    void aPluginCarriesASnapshotAcross() throws Exception {
        farm.start(MAVEN);
        World world = farm.app.world();
        farm.tick(4);
        class Timeline implements Plugin, Reloadable {
            Snapshot kept = world.snapshot();
            Supplier<Snapshot> carried;

            @Override
            public void start(App app) {}

            @Override
            public void beforeReload(Reload reload) {
                carried = reload.carry(kept);
            }

            @Override
            public void afterReload(Reload reload) {
                kept = carried.get();
            }
        }
        Timeline timeline = new Timeline();
        farm.app.add(timeline);
        farm.tick(4);
        farm.edit("Crop", "int height", "@Alias(\"height\") long size").edit("Grow", "crop.height", "crop.size");
        while (!farm.show("corn", "Crop").contains("size")) farm.await(RELOADED);
        assertThat(farm.show("corn", "Crop")).isEqualTo("Crop[size=8]");
        world.restore(timeline.kept);
        assertThat(farm.show("corn", "Crop")).isEqualTo("Crop[size=4]");
    }

    /** Each of them has a new loader and new classes. Every twentieth also follows a save, and changes the columns. */
    @Test
    void aHundredReloadsLeakNoClassLoader() throws Exception {
        farm.start(MAVEN);
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        String systems = farm.app.schedule().describe();
        for (int i = 0; i < 100; i++) {
            farm.ask("pick item");
            farm.tick(1);
            loaders.add(new WeakReference<>(farm.app.classLoader()));
            if (i % 20 == 0) {
                farm.source(
                        "Crop",
                        "@Component(\"farm.crop\") record Crop(int height, float more%d) { Crop(int height) { this(height, 0); } }"
                                .formatted(i));
            } else {
                farm.console.run("reload");
            }
            farm.await(RELOADED);
        }
        assertThat(farm.show("corn", "Crop")).isEqualTo("Crop[height=100, more80=0.0]");
        assertThat(farm.app.schedule().describe()).isEqualTo(systems);
        assertThat(loaders).noneMatch(loader -> loader.refersTo(farm.app.classLoader()));
        for (int i = 0; i < 20 && loaders.stream().anyMatch(loader -> !loader.refersTo(null)); i++) {
            System.gc();
            Thread.sleep(50);
        }
        assertThat(IntStream.range(0, 100).filter(i -> !loaders.get(i).refersTo(null)))
                .isEmpty();
    }
}
