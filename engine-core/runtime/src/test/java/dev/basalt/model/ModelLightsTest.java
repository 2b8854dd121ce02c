package dev.basalt.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Color;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.World;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.SpotLight;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ModelLightsTest {
    private static ModelData.Node node(ModelData.Light light) {
        var pose = new ModelData.Pose(new Vector3f(), new Quaternionf(), new Vector3f(1));
        return new ModelData.Node(light.name(), pose, List.of(), -1, -1, List.of(), List.of(), List.of(), null, light);
    }

    @Test
    void aFilesLampsKeepTheirValuesAndAnEndlessRangeEndsWhereTheLightIsFaint() {
        var bulb = new ModelData.Light("bulb", ModelData.Light.Kind.POINT, Color.RED, 4, Float.POSITIVE_INFINITY, 0, 0);
        var torch = new ModelData.Light("torch", ModelData.Light.Kind.SPOT, Color.BLUE, 9, 12, 0.1f, 0.4f);
        var data = new ModelData(
                List.of(node(bulb), node(torch)),
                List.of(new ModelData.Scene("", List.of(0, 1), new Bounds(0, 0, 0, 0, 0, 0))),
                0,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        try (App app = App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            World world = app.world();
            world.spawn(Model.of(world.resource(AssetManager.class).add("lamps", data))
                    .lights(true));

            assertThat(world.get(world.named("bulb"), PointLight.class))
                    .isEqualTo(PointLight.of(Color.RED, 4).range(64));
            assertThat(world.get(world.named("torch"), SpotLight.class))
                    .isEqualTo(SpotLight.of(Color.BLUE, 9).range(12).cone(0.1f, 0.4f));
        }
    }
}
