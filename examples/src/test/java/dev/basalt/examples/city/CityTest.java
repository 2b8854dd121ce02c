package dev.basalt.examples.city;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.MeshView;
import dev.basalt.math.Rng;
import dev.basalt.transform.TransformView;
import org.junit.jupiter.api.Test;

class CityTest {
    @Test
    void everyBlockHasItsShareOfAMillionMeshesAndTrafficStaysInTown() {
        try (App app = App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            World world = app.world();
            Kit kit = new Kit(world.resource(AssetManager.class));
            for (int i = 0; i <= 10; i++) {
                new Block(world, kit, world.resource(Rng.class), (i - 3.5f) * Block.PITCH, 0).spawn(i / 10f, true);
            }
            assertThat(world.query(MeshView.class).count()).isEqualTo(11 * Block.MESHES);
            assertThat(Block.MESHES * City.BLOCKS_A_SIDE * City.BLOCKS_A_SIDE).isEqualTo(1_000_000);

            app.add(Stage.UPDATE, new Traffic());
            for (int i = 0; i < 1000; i++) app.tick();
            for (TransformView car : world.query(TransformView.class).with(Traffic.Driving.class)) {
                assertThat(Math.abs(car.positionX())).isLessThanOrEqualTo(Traffic.REACH);
            }
        }
    }
}
