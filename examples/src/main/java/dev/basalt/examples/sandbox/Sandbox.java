package dev.basalt.examples.sandbox;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.FrameTime;
import dev.basalt.app.Game;
import dev.basalt.app.Time;
import dev.basalt.asset.Color;
import dev.basalt.camera.Camera;
import dev.basalt.camera.OrbitControls;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.ColorGrading;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.PointLightMut;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sky;
import dev.basalt.input.Bindings;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import java.util.List;
import org.slf4j.LoggerFactory;

/** A gallery of materials on a terrace by a lake, late on an autumn day, with things to knock over. */
public final class Sandbox implements Game {
    /** A light that flickers. */
    @Component("sandbox.flame")
    record Flame(float phase) {
        static final float CANDELA = 3.5f;
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        Mason mason = new Mason(app);
        new Terrace(mason).build(Gallery.build(mason));
        Lake.build(mason);
        Toys toys = new Toys(mason);
        toys.setOut(world);

        world.resource(Environment.class)
                .sky(Sky.at(16.55f).rotation(0.27f).clouds(0.45f))
                .fog(new Fog(Color.linear(0.72f, 0.88f, 1.15f), 0, 0.0007f, 0, 110, true));
        world.resource(GraphicsSettings.class).shadowDistance(45).exposure(1.8f);
        world.resource(PostProcessing.class)
                .grading(ColorGrading.NONE.contrast(1.1f).vignette(0.25f));
        world.spawn(
                Camera.perspective(Maths.radians(40)),
                OrbitControls.around(0.5f, 1.75f, -0.5f, 10.6f)
                        .angles(-0.24f, -0.1f)
                        .limits(2, 30));

        world.resource(Bindings.class).declare(Toys.THROW, Toys.RESET);
        app.add(Stage.UPDATE, toys);
        app.add(Stage.UPDATE, this);
        app.add(Stage.FRAME_UPDATE, new Switches());
        app.autoplay(Toys.scripted());
        LoggerFactory.getLogger(Sandbox.class)
                .info(
                        "Drag: orbit. Space: throw a ball. R: reset. Z and X: time of day. 1 to 4: presets; 0: automatic.");
    }

    @Each
    void flicker(FlameView flame, PointLightMut light, Time time) {
        float t = (float) (time.seconds() % 600) + flame.phase();
        light.intensity(Flame.CANDELA * (1 + 0.12f * Maths.sin(11 * t) + 0.1f * Maths.sin(17.3f * t + 1)));
    }

    /** The keys that change only how things look. */
    static final class Switches {
        private static final List<Key> PRESET_KEYS =
                List.of(Key.DIGIT_0, Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3, Key.DIGIT_4);
        private static final List<Quality> PRESETS = List.of(Quality.values());

        @Run
        void press(@Read Devices devices, FrameTime time, Environment environment, GraphicsSettings settings) {
            for (int i = 0; i < PRESETS.size(); i++) {
                if (devices.pressed(PRESET_KEYS.get(i))) settings.quality(PRESETS.get(i));
            }
            int hoursPerSecond = (devices.held(Key.X) ? 1 : 0) - (devices.held(Key.Z) ? 1 : 0);
            if (hoursPerSecond != 0 && environment.sky() instanceof Sky.Atmosphere sky) {
                environment.sky(sky.hour(sky.hour() + hoursPerSecond * time.dt()));
            }
        }
    }

    public static void main(String[] args) {
        Engine.run(new Sandbox(), args);
    }
}
