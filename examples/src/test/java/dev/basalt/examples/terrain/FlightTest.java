package dev.basalt.examples.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.World;
import dev.basalt.examples.Drivers;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.MeshView;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.RenderStats;
import dev.basalt.graphics.Sky;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import dev.basalt.procedural.Noise;
import dev.basalt.terrain.CellView;
import dev.basalt.terrain.Terrain;
import dev.basalt.terrain.TerrainLayer;
import dev.basalt.transform.OriginAnchor;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightTest {
    private static final Noise CRAGS = Noise.simplex(1).fractal(5, 2, 0.7f).sized(120);

    /** White crags under a red sky, seen from above the origin, with many levels of detail close together. */
    private static App crags() {
        Drivers.assumeVulkan();
        return App.start(
                app -> {
                    World world = app.world();
                    app.add(Terrain.of((x, z) -> 25 * CRAGS.at(x, z), TerrainLayer.of(Color.BLUE))
                            .layer(TerrainLayer.of(Color.GREEN), (x, z, height, slope) -> x > 0 ? 1 : 0)
                            .spacing(1)
                            .detail(0.25f)
                            .viewDistance(400));
                    world.resource(Environment.class).sky(Sky.solid(Color.RED));
                    world.resource(GraphicsSettings.class).quality(Quality.LOW).renderScale(1);
                    world.spawn(
                            new Name("eye"),
                            new Camera(),
                            new OriginAnchor(),
                            Transform.at(0, 45, 0).rotated(1, 0, 0, -0.9f));
                },
                LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN).size(240, 135).validate(true));
    }

    @Test
    void noSkyShowsBetweenLevelsOfDetailAndEachLayerLiesWhereItIsPut(@TempDir Path folder) throws IOException {
        try (App app = crags()) {
            for (float z : new float[] {0, 37, 100_011}) {
                app.world()
                        .query(TransformMut.class)
                        .get(app.world().named("eye"))
                        .teleport(0, 45, z);
                app.tick();
                app.frame();
                app.screenshot(folder.resolve("crags.png"));
                BufferedImage picture = ImageIO.read(folder.resolve("crags.png").toFile());
                for (int y = 0; y < picture.getHeight(); y++) {
                    for (int x = 0; x < picture.getWidth(); x++) {
                        int rgb = picture.getRGB(x, y);
                        assertThat((rgb >> 16) & 0xff)
                                .as("red at %d, %d", x, y)
                                .isLessThan(Math.max(90, Math.max((rgb >> 8) & 0xff, rgb & 0xff)));
                    }
                }
                int left = picture.getRGB(30, 100), right = picture.getRGB(210, 100);
                assertThat(left & 0xff).isGreaterThan((left >> 8) & 0xff);
                assertThat(right & 0xff).isLessThan((right >> 8) & 0xff);
            }
        }
    }

    @Test
    void chunksThatAreLeftBehindFreeTheirMemory() {
        try (App app = crags()) {
            World world = app.world();
            List<long[]> used = new ArrayList<>();
            for (int leap = 0; leap < 16; leap++) {
                world.query(TransformMut.class).get(world.named("eye")).translate(2048, 0, 0);
                app.tick();
                for (int frame = 0; frame < 3; frame++) app.frame();
                used.add(new long[] {
                    world.query(MeshView.class).count(),
                    world.resource(AssetManager.class).ramUsed(),
                    world.resource(RenderStats.class).residentBytes()
                });
            }
            for (int i = 0; i < 3; i++) {
                assertThat(used.get(15)[i]).as("measure %d", i).isBetween(1L, used.get(5)[i] * 3 / 2);
            }
        }
    }

    @Test
    void theGliderStaysAloftAndTheWorldStaysSmall() {
        try (App app = App.start(new Flight(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            World world = app.world();
            world.resource(Devices.class).sink().key(Key.LEFT_SHIFT, true);
            for (int tick = 0; tick < 900; tick++) {
                app.tick();
                app.frame();
                Vector3fc at = world.get(world.query(GliderView.class).first(), Transform.class)
                        .position();
                assertThat(at.y()).isGreaterThan(world.resource(Terrain.class).heightAt(at.x(), at.z()));
                assertThat(Math.abs(at.z())).isLessThan(1024);
                assertThat(world.query(CellView.class).count()).isLessThan(110);
            }
            assertThat(world.resource(Origin.class).z()).isLessThan(-3000);
        }
    }
}
