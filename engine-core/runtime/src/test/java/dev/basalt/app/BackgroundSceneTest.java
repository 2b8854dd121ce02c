package dev.basalt.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.replay.Replays;
import dev.basalt.save.Farm;
import dev.basalt.save.Saves;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scene that a menu asks for, in a game that runs as it would in a window. */
class BackgroundSceneTest {
    private static final Asset<SceneData> CAVE = Asset.scene("cave.scene");

    @TempDir
    Path folder;

    static final class Menu {
        @Run
        void click(FrameTime time, Scenes scenes) {
            if (time.frame() == 1) scenes.switchTo(CAVE);
        }
    }

    @Test
    void theGameGoesOnWhileItLoadsAndTheChangeIsInReplaysAndSaves() throws IOException {
        Files.writeString(folder.resolve("cave.scene"), "{ \"entities\": [{ \"name\": \"bat\" }] }");
        AssetSource files = AssetSource.folder(folder);
        CompletableFuture<Boolean> slowDisk = new CompletableFuture<>();
        Game game = app -> app.world()
                .resource(AssetManager.class)
                .mount(path -> path.equals(CAVE.path()) && slowDisk.join() ? files.find(path) : Optional.empty());
        long hash;
        try (App app = App.start(game, LaunchOptions.of(LaunchOptions.Mode.WINDOW), null)) {
            World world = app.world();
            Scenes scenes = world.resource(Scenes.class);
            app.add(Stage.UI, new Menu());
            world.resource(Replays.class).record(folder.resolve("a.replay"));
            for (int i = 0; i < 10; i++) app.advance(20_000_000);
            assertThat(world.tick()).isEqualTo(12);
            assertThat(scenes.isLoading()).isTrue();
            slowDisk.complete(true);
            world.resource(AssetManager.class).finishLoading();
            for (int i = 0; i < 2; i++) app.advance(20_000_000);
            assertThat(scenes.isLoading()).isFalse();
            assertThat(world.named("bat")).isNotEqualTo(Entities.NONE);
            hash = world.hash();
            world.resource(Saves.class).write(folder.resolve("a.save"));
        } finally {
            slowDisk.complete(false);
        }
        try (App app = App.start(game, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            app.world().resource(Replays.class).play(folder.resolve("a.replay"));
            assertThat(Farm.run(app, 14)).isEqualTo(hash);
            app.world().resource(Scenes.class).remove(CAVE);
            app.world().resource(Saves.class).read(folder.resolve("a.save"));
            assertThat(app.world().resource(Scenes.class).active()).containsExactly(CAVE);
        }
    }
}
