package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.save.Saves;
import dev.basalt.transform.Transform;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThumbnailTest {
    @TempDir
    Path folder;

    @Test
    void aSaveHoldsTheLastFrameShrunkAndTheRightWayUp() {
        Needs.vulkan();
        Game game = app -> {
            World world = app.world();
            world.resource(Environment.class).sky(Sky.solid(Color.BLUE));
            world.resource(GraphicsSettings.class).quality(Quality.MINIMAL).toneMapping(ToneMapping.NONE);
            world.spawn(Transform.at(0, 0, 5), Camera.orthographic(2));
            world.spawn(
                    Transform.at(-2, 1, 0).scaled(2),
                    Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(Color.RED));
        };
        try (App app =
                App.start(game, LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN).size(320, 160))) {
            Saves saves = app.world().resource(Saves.class);
            assertThat(saves.write(folder.resolve("a.save")).thumbnail()).isEmpty();
            app.tick();
            app.frame();
            saves.write(folder.resolve("a.save"));
            TextureData picture =
                    saves.read(folder.resolve("a.save")).thumbnail().orElseThrow();
            assertThat(List.of(picture.width(), picture.height())).containsExactly(256, 128);
            assertThat(picture.channel(10, 10, 0)).isCloseTo(1, within(0.02f));
            assertThat(picture.channel(10, 118, 2)).isCloseTo(1, within(0.02f));
            assertThat(picture.channel(246, 10, 0)).isCloseTo(0, within(0.02f));
        }
    }
}
