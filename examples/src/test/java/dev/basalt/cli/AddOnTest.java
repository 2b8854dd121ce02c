package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.console.Console;
import dev.basalt.ecs.World;
import dev.basalt.examples.hello.Hello;
import dev.basalt.examples.sandbox.Sandbox;
import dev.basalt.module.Modules;
import dev.basalt.replay.Playback;
import dev.basalt.replay.Recording;
import dev.basalt.replay.Replays;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The add-on is built here, as a stranger would build it: nothing of it is on the class path. */
class AddOnTest {
    private static final Path SOURCES =
            Path.of(System.getProperty("basalt.root", "..")).resolve("examples/addon/src/main");
    private static Path jar;

    @BeforeAll
    static void build(@TempDir Path folder) {
        jar = folder.resolve("winter.jar");
        String classes = folder.resolve("classes").toString();
        run(
                "javac",
                "-d",
                classes,
                "-processor",
                "dev.basalt.processor.EcsProcessor",
                SOURCES.resolve("java/dev/basalt/examples/winter/Winter.java").toString());
        run(
                "jar",
                "-cf",
                jar.toString(),
                "-C",
                classes,
                ".",
                "-C",
                SOURCES.resolve("resources").toString(),
                "assets",
                "-C",
                SOURCES.resolve("resources").toString(),
                "META-INF/basalt/module.json");
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    @Test
    void addsASystemACommandAndAnAssetToTheSandbox(@TempDir Path folder) {
        try (App app = App.start(
                new Sandbox(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS).modules(jar))) {
            World world = app.world();
            assertThat(world.resource(Modules.class).loaded())
                    .extracting(Modules.Info::id)
                    .containsExactly("sandbox", "winter");
            AssetManager assets = world.resource(AssetManager.class);
            assertThat(assets.location(Asset.shader("sandbox/puddles.glsl"))).startsWith(jar.toString());
            assertThat(assets.load(Asset.shader("sandbox/puddles.glsl")).text()).contains("snow");
            assertThat(assets.location(Asset.shader("sandbox/wind.glsl"))).doesNotContain("winter.jar");

            int before = world.entityCount();
            Path file = folder.resolve("hail.replay");
            try (Recording recording = world.resource(Replays.class).record(file)) {
                world.resource(Console.class).run("hail.size 0.5; hail 7");
                app.frame();
                for (int i = 0; i < 10; i++) app.tick();
            }
            assertThat(world.entityCount()).isEqualTo(before + 7);

            long hash = world.hash();
            Playback playback = world.resource(Replays.class).play(file);
            for (int i = 0; i < 10; i++) app.tick();
            assertThat(playback.divergence()).isEmpty();
            assertThat(world.hash()).isEqualTo(hash);
        }
    }

    @Test
    void isRefusedByAnotherGame() {
        assertThatThrownBy(() -> App.start(
                        new Hello(),
                        LaunchOptions.of(LaunchOptions.Mode.HEADLESS).modules(jar)))
                .hasMessageContainingAll("winter 1.0.0", "needs sandbox *, which is missing");
    }
}
